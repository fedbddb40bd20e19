//! Levels as numbers, names and text.

use inarow::{ErrorCode, Fault, Level, Link, Seat};

#[test]
fn a_level_is_read_from_its_number_and_from_what_it_writes() {
    let written: Vec<_> = Level::LADDER.iter().map(Level::to_string).collect();
    assert_eq!(written.join(" "), "1 easy 3 medium 5 6 hard 8 9 best");
    for (number, &level) in (1..).zip(Level::LADDER) {
        assert_eq!(level.number(), number);
        assert_eq!(number.to_string().parse(), Ok(level));
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert!(Level::LADDER.is_sorted_by(|a, b| a < b));
}

#[test]
fn anything_else_is_refused_with_the_choices() {
    for text in ["0", "11", "-1", "2.5", "03", "+3", " 3", "259", "NaN", ""] {
        let errors = [
            text.parse::<Level>().unwrap_err(),
            text.parse::<Seat>().unwrap_err(),
        ];
        for error in errors {
            let message = error.to_string();
            assert_eq!(error.code(), ErrorCode::InvalidArgument);
            assert!(message.starts_with(&format!("\"{text}\"")), "{message}");
            assert!(message.ends_with("from 1 to 10"), "{message}");
        }
    }
}

#[test]
fn a_link_writes_a_level_by_its_name_if_it_has_one() {
    let link: Link = "rows=5&players=3&seats=person,3,7".parse().unwrap();
    assert_eq!(
        link.seats[1..],
        [Level::Three, Level::Hard].map(Seat::Computer)
    );
    assert!(link.to_string().contains("seats=person,3,hard"), "{link}");
}
