mod clocks;
mod endings;
mod moves;
mod swap2;
mod terms;

use inarow::{GameTree, Link, Player};
use inarow_match::Match;

/// Each seat holds the letter of the player who first had it.
fn at(link: &str) -> Match<char> {
    Match::from_link(&link.parse().unwrap(), Player::letter).unwrap()
}

fn tree(link: &str) -> GameTree {
    GameTree::new(&link.parse::<Link>().unwrap().game)
}

fn play(played: &mut Match<char>, names: &str) {
    let rules = played.rules();
    for name in names.split(' ') {
        let cell = rules.cells().find(|&it| rules.cell_name(it) == name);
        played.play(cell.unwrap()).unwrap();
    }
}
