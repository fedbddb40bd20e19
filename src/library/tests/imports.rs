use super::WIN;
use crate::app::tests::tab::Tab;
use crate::app::{Action, View};
use crate::browser::files::{File, Unreadable};
use crate::browser::storage::Refusal;
use crate::play::Action::ResetScore;
use crate::words::Problem;

impl Tab {
    /// How many games were stored, refused and known, and how many entries were damaged.
    fn imported(&self) -> [usize; 4] {
        let it = self.library.imported.unwrap();
        [it.stored, it.refused, it.known, it.damaged]
    }
}

#[test]
fn an_export_is_imported_whole_and_once() {
    let mut tab = Tab::at("#rows=3");
    tab.click(WIN);
    tab.play(ResetScore);
    tab.new_game();
    tab.click(WIN);
    tab.paste("(;PB[Alder];B[hh]C[The centre](;W[ig])(;W[ii]))");
    let (file, mut elsewhere) = (tab.library.export(), Tab::at("#rows=3"));
    elsewhere.paste(&file);
    assert_eq!(
        (elsewhere.view, elsewhere.imported()),
        (View::Games, [3, 0, 0, 0])
    );
    elsewhere.paste(&format!("\u{feff}{file}\r\n"));
    assert_eq!(elsewhere.imported(), [0, 0, 3, 0]);
    assert_eq!(elsewhere.another("").library.export(), file);
    assert_eq!(elsewhere.points(), [1, 0, 0]);
}

#[test]
fn an_import_says_what_could_not_be_stored() {
    let (file, mut full) = (Tab::at("#moves=b2").library.export(), Tab::at(""));
    full.browser.refusal.set(Some(Refusal::Full));
    full.paste(&file);
    assert_eq!((full.imported(), full.games().len()), ([0, 1, 0, 0], 1));
}

#[test]
fn an_older_export_takes_nothing_back_and_a_newer_one_goes_on() {
    let (mut tab, mut elsewhere) = (Tab::at("#rows=3"), Tab::at("#rows=3"));
    tab.click("a1 b1");
    let older = tab.library.export();
    tab.click("a2 b2 a3");
    let newer = tab.library.export();
    tab.paste(&older);
    elsewhere.paste(&older);
    elsewhere.paste(&newer);
    for tab in [tab, elsewhere] {
        assert_eq!((&tab.library.export(), tab.points()), (&newer, [1, 0, 0]));
    }
}

#[test]
fn another_browsers_game_with_the_same_id_is_another_game() {
    let (mut here, there) = (Tab::at("#moves=b2"), Tab::at("#moves=b2a1"));
    let file = (there.library.export()).replace(there.table.id(), here.table.id());
    for imported in [[1, 0, 0, 0], [0, 0, 1, 0]] {
        here.paste(&file);
        assert_eq!((here.imported(), here.moves().as_str()), (imported, "b2"));
        assert_eq!(here.games(), ["b2a1", "b2"]);
    }
}

#[test]
fn a_bad_import_says_why() {
    let file = Tab::at("#moves=b2").library.export();
    let newer = file.replace("\"version\":2", "\"version\":3");
    for (file, problem) in [
        (&file[..60], Problem::NotALibrary),
        (&newer, Problem::NewerLibrary),
    ] {
        let mut tab = Tab::at("");
        tab.paste(file);
        assert_eq!((tab.problem.clone(), tab.games().len()), (Some(problem), 0));
    }
}

#[test]
fn damaged_entries_come_along_however_often_they_are_exported() {
    let mut tab = Tab::at("#moves=b2");
    tab.visit("#moves=a3");
    tab.browser.put("inarow.2.game.torn", "{\"id\":\"torn");
    let mut file = tab.another("").library.export().replace("[4]", "[4,4]");
    for _ in 0..2 {
        let mut next = Tab::at("");
        next.paste(&file);
        assert_eq!(next.imported(), [1, 0, 0, 2]);
        next.paste(&file);
        file = next.another("").library.export();
        assert!(file.contains("torn") && file.contains("[4,4]"));
        assert_eq!(next.library.damaged().len(), 2);
    }
}

#[test]
fn an_import_adds_to_a_score_however_often_each_was_reset() {
    let (mut here, mut there) = (Tab::at("#rows=3"), Tab::at("#rows=3"));
    here.click(WIN);
    there.click(WIN);
    there.play(ResetScore);
    there.new_game();
    there.click("b1 a1 b2 a2 c3 a3");
    here.paste(&there.library.export());
    assert_eq!((here.games().len(), here.points()), (3, [1, 1, 0]));
}

#[test]
fn every_one_of_several_files_is_opened_or_named() {
    let file = |name: &str, text: Result<&str, _>| File {
        name: name.into(),
        text: text.map(String::from),
    };
    let (export, mut tab) = (Tab::at("#moves=b2").library.export(), Tab::at(""));
    tab.apply(Action::Open(vec![
        file("one.sgf", Ok("(;B[hh])")),
        file("notes.txt", Ok("hello")),
        file("film.mp4", Err(Unreadable::TooLarge)),
        file("export.json", Ok(&export)),
        file("two.sgf", Ok("(;B[aa])")),
        file("copy.sgf", Ok("(;B[hh])")),
    ]));
    assert_eq!((tab.view, tab.imported()), (View::Games, [3, 0, 1, 0]));
    let Some(Problem::InFiles(problems)) = &tab.problem else {
        panic!("{:?}", tab.problem)
    };
    assert!(
        problems
            .iter()
            .map(|it| &it.0)
            .eq(["notes.txt", "film.mp4"])
    );
}

#[test]
fn every_game_of_a_collection_is_added_or_named() {
    let mut tab = Tab::at("");
    tab.paste("(;B[hh]) (;B[zz]) (;B[aa]) (;RE[W+3.5];B[dd])");
    assert_eq!((tab.view, tab.imported()), (View::Games, [2, 0, 0, 0]));
    let Some(Problem::InFiles(problems)) = &tab.problem else {
        panic!("{:?}", tab.problem)
    };
    assert!(problems.iter().map(|it| &it.0).eq(["#2", "#4"]));
}

#[test]
fn an_ambiguous_text_opens_only_as_the_reading_that_is_chosen() {
    for (reading, games) in [(Some(0), 1), (Some(1), 1), (None, 0)] {
        let mut tab = Tab::at("");
        tab.paste("1 2 3");
        let readings = tab.questions[0].readings.clone();
        assert!(tab.games().is_empty());
        tab.apply(Action::Answer(reading));
        assert_eq!((tab.games().len(), tab.questions.len()), (games, 0));
        reading.inspect(|&it| assert_eq!(*tab.table.game(), readings[it].tree.main_line()));
    }
}

#[test]
fn each_ambiguous_game_of_a_collection_is_asked_about() {
    let six = "(;B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da])";
    let mut tab = Tab::at("");
    tab.paste(&format!("{six}(;B[hh]){six}"));
    assert_eq!((tab.games().len(), tab.questions.len()), (1, 2));
    tab.apply(Action::Answer(Some(0)));
    tab.apply(Action::Answer(Some(1)));
    assert_eq!((tab.games().len(), tab.view), (3, View::Games));
}
