//! Players leave a game of more than two, and every stored form keeps who left and when.

mod random;

use inarow::{
    ErrorCode, Fault, FlatTree, Game, GameResult, GameTree, Link, Player, Record, RecordFormat,
    Rules, Status,
};
use proptest::prelude::*;
use proptest::sample::Index;

fn mover(game: &Game) -> Option<u8> {
    match game.status() {
        Status::Turn { player, .. } => Some(player.number()),
        _ => None,
    }
}

proptest! {
    #![proptest_config(random::seeded(200))]

    #[test]
    fn those_who_remain_take_turns(players in 3..=8_u8, first: Index, steps: Vec<(u8, Index)>) {
        let first = Player::new(1 + first.index(players.into()) as u8).unwrap();
        let rules = Rules::new(6, 6, 5).unwrap().with_players(players.into()).unwrap();
        let mut tree = GameTree::new(&Game::new(rules.with_first(first).unwrap()));
        let mut queue: Vec<_> = (1..=players).collect();
        queue.rotate_left(usize::from(first.number()) - 1);
        let mut movers = Vec::new();
        for (kind, choice) in steps {
            let Some(now) = mover(tree.game()) else { break };
            prop_assert_eq!(now, queue[0]);
            if kind % 5 == 0 {
                let leaver = *choice.get(&queue);
                let may_leave = queue.len() > 2;
                prop_assert_eq!(tree.leave(Player::new(leaver).unwrap()), may_leave);
                queue.retain(|&it| it != leaver || !may_leave);
            } else {
                tree.play(*choice.get(&tree.game().legal_moves())).unwrap();
                movers.push(now);
                queue.rotate_left(1);
            }
        }
        let mut game = tree.game().clone();
        prop_assert!(game.movers().map(Player::number).eq(movers.iter().copied()));

        let link = Link::new(game.clone(), &[]).to_string();
        prop_assert_eq!(&link.parse::<Link>().unwrap().game, &game);
        let pasted: Record = format!("See https://example.org/{link}.").parse().unwrap();
        prop_assert_eq!(&pasted.tree.main_line(), &game);
        let json = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Game>(&json).unwrap(), &game);
        let json = serde_json::to_string(&FlatTree::new(&tree)).unwrap();
        prop_assert_eq!(serde_json::from_str::<FlatTree>(&json).unwrap().to_tree(), Some(tree));

        while game.undo() {
            prop_assert_eq!(mover(&game), movers.pop());
        }
    }
}

#[test]
fn a_link_is_refused_unless_two_remain_and_its_departures_are_in_order() {
    for left in [
        "2",
        "0@1",
        "5@1",
        "2@1,2@2",
        "2@2,3@1",
        "1@0,2@0,3@0",
        "2@99",
        "2@-1",
    ] {
        let link = format!("#rows=5&players=4&moves=a1b1c1&left={left}");
        let error = link.parse::<Link>().unwrap_err();
        assert_eq!(error.code(), ErrorCode::Syntax, "{left}");
        assert!(error.to_string().contains("left must"), "{left}");
    }
}

#[test]
fn sgf_and_a_stored_tree_keep_an_agreed_draw_and_a_void_game() {
    for result in [GameResult::Draw, GameResult::AgreedDraw, GameResult::Void] {
        let mut tree = GameTree::new(&Game::from_moves("h8h9", Rules::GOMOKU).unwrap());
        tree.set_result(Some(result));
        let sgf: Record = tree.to_record(RecordFormat::Sgf).unwrap().parse().unwrap();
        assert_eq!(sgf.tree, tree);
        assert_eq!(FlatTree::new(&tree).to_tree(), Some(tree));
    }
}

#[test]
fn a_game_ignores_the_terms_of_a_match_and_a_link_keeps_them() {
    let text = "#rows=15&k=5&moves=h8h9h10&clock=300,5&opening=swap2&swap=more";
    let link: Link = text.parse().unwrap();
    assert_eq!(
        link.game,
        Game::from_moves("h8h9h10", Rules::GOMOKU).unwrap()
    );
    assert!(
        link.to_string()
            .ends_with("&clock=300,5&opening=swap2&swap=more")
    );
    let pasted: Record = format!("Play https://example.org/{text} with me.")
        .parse()
        .unwrap();
    assert_eq!(pasted.link, Some(link));
}
