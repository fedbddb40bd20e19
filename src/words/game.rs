//! Games, players and moves.

use inarow::diagram::Look;
use inarow::{
    Cell, Form, Foul, Game, GameResult, Level, Order, Player, Rules, Seat, Status, Variant,
    WinReason,
};
use inarow_match::{Match, Terms, seat_index};

use crate::preset::Preset;

const SHAPES: [&str; 6] = [
    "player.triangle",
    "player.square",
    "player.rhombus",
    "player.plus",
    "player.hexagon",
    "player.asterisk",
];
const DISCS: [&str; 8] = [
    "player.red",
    "player.yellow",
    "player.green",
    "player.purple",
    "player.orange",
    "player.pink",
    "player.teal",
    "player.grey",
];
const STONES: [&str; 2] = ["player.black", "player.white"];

/// A player by shape or colour.
pub fn player(rules: Rules, player: Player) -> String {
    let index = seat_index(player);
    let key = match Look::of(rules) {
        Look::Rack => DISCS.get(index),
        Look::Stones => STONES.get(index),
        Look::Tiles | Look::Paper => index.checked_sub(2).and_then(|index| SHAPES.get(index)),
    };
    key.map_or_else(|| player.to_string(), |key| t!(key))
}

/// Whoever sits in a seat of a match: by name, or else by colour once there is one.
pub fn seat(played: &Match<Seat>, seat: Player) -> String {
    let name = played.tree().names()[seat_index(seat)].clone();
    name.unwrap_or_else(|| match played.seat(seat) {
        Seat::Computer(_) if played.seats().len() == 2 => t!("opponent.computer"),
        _ if played.step().is_some() => opener(seat),
        _ => player(played.rules(), seat),
    })
}

/// A seat under Swap2, before it has a colour.
pub fn opener(seat: Player) -> String {
    t!(if seat == Player::X {
        "swap2.first"
    } else {
        "swap2.second"
    })
}

/// `5+3 · Swap2`, unless there are none.
pub fn terms(terms: Terms) -> Option<String> {
    let clock = terms
        .clock
        .map(|clock| match (clock.seconds() / 60, clock.seconds() % 60) {
            (minutes, 0) => format!("{minutes}+{}", clock.increment()),
            (minutes, seconds) => format!("{minutes}:{seconds:02}+{}", clock.increment()),
        });
    let parts = clock
        .into_iter()
        .chain(terms.swap2.then(|| t!("swap2.name")));
    parts.reduce(|clock, swap2| format!("{clock} · {swap2}"))
}

/// `h8`, or `column 4`.
pub fn move_name(rules: Rules, cell: Cell) -> String {
    let name = rules.move_name(cell);
    if name == rules.cell_name(cell) {
        name
    } else {
        t!("board.column", name = name)
    }
}

/// `Connect Four`, `Renju 19×19` or `9×9, 4 in a row`.
pub fn game(rules: Rules) -> String {
    let (rows, cols) = (rules.rows(), rules.cols());
    match (Preset::of(rules), rules.variant()) {
        (Some(preset), _) => t!(preset.name),
        (None, Variant::Plain) => t!("game.custom", rows = rows, cols = cols, k = rules.k()),
        (None, other) => t!(
            "game.sized",
            game = variant(other),
            rows = rows,
            cols = cols
        ),
    }
}

pub fn variant(variant: Variant) -> String {
    t!(match variant {
        Variant::Renju => "game.renju",
        Variant::Caro => "game.caro",
        Variant::Misere => "game.misere",
        Variant::Vanishing => "game.vanishing",
        Variant::Ultimate => "game.ultimate",
        Variant::Connect6 => "game.connect6",
        _ => "rules.plain",
    })
}

/// What it takes to win.
pub fn goal(rules: Rules) -> String {
    let key = match rules.variant() {
        Variant::Renju => "goal.renju",
        Variant::Misere => "goal.misere",
        Variant::Vanishing => "goal.vanishing",
        Variant::Ultimate => "goal.ultimate",
        Variant::Connect6 => "goal.connect6",
        _ if rules.exact() => "goal.exact",
        _ => "goal.plain",
    };
    let goal = t!(key, k = rules.k());
    match rules.variant() {
        Variant::Caro => t!("goal.caro", goal = goal),
        _ => goal,
    }
}

/// How a text was read, of the forms that can be mistaken for each other.
pub fn form(form: Form) -> Option<String> {
    Some(match form {
        Form::Board(Order::RowsFromTop) => t!("reading.rowsFromTop"),
        Form::Board(Order::RowsFromBottom) => t!("reading.rowsFromBottom"),
        Form::Board(Order::ColumnsFromTop) => t!("reading.columnsFromTop"),
        Form::Board(Order::ColumnsFromBottom) => t!("reading.columnsFromBottom"),
        Form::Columns { from } => t!("reading.columns", from = from),
        Form::Cells { from } => t!("reading.cells", from = from),
        Form::Pairs { from } => t!("reading.pairs", from = from),
        Form::ScoredColumns => t!("reading.scored"),
        _ => return None,
    })
}

/// The rules that [`goal`] has no room for.
pub fn how_to_play(rules: Rules) -> Option<String> {
    let key = match rules.variant() {
        Variant::Vanishing => "how.vanishing",
        Variant::Ultimate => "how.sending",
        Variant::Renju => "how.renju",
        _ => return None,
    };
    Some(t!(key, k = rules.k()))
}

/// `Level 3`, or `Level 4, medium`.
pub fn level(level: Level) -> String {
    let name = match level {
        Level::Easy => "level.easy",
        Level::Medium => "level.medium",
        Level::Hard => "level.hard",
        Level::Best => "level.best",
        _ => return t!("level.number", number = level.number()),
    };
    t!("level.named", number = level.number(), name = t!(name))
}

/// The level of the computers among these seats, if there are any.
pub fn levels(seats: &[Seat]) -> Option<String> {
    let mut levels = Vec::new();
    for seat in seats {
        if let &Seat::Computer(it) = seat {
            levels.push(level(it));
        }
    }
    levels.dedup();
    (!levels.is_empty()).then(|| levels.join(" · "))
}

/// `X to move`, with each player called by `name`. A `result` overrules the board.
pub fn status(game: &Game, result: Option<GameResult>, name: &dyn Fn(Player) -> String) -> String {
    match (result.map(GameResult::winner), game.status()) {
        (Some(Some(player)), _) | (None, Status::Won { player, .. }) => {
            t!("status.wins", player = name(player))
        }
        _ if result == Some(GameResult::Void) => t!("status.void"),
        (Some(None), _) | (None, Status::Draw) => t!("status.draw"),
        (None, Status::Turn { player, .. }) => t!("status.toMove", player = name(player)),
    }
}

/// How a game was decided, where the board does not show it.
pub fn result(rules: Rules, result: GameResult) -> String {
    let by = match result {
        GameResult::Win { by, .. } => by,
        GameResult::AgreedDraw => return t!("result.agreement"),
        GameResult::Void => return t!("result.void"),
        _ => return t!("result.recorded"),
    };
    t!(match by {
        WinReason::Foul(cell, made) => {
            return t!(
                "result.foul",
                player = player(rules, Player::X),
                cell = rules.cell_name(cell),
                foul = foul(made)
            );
        }
        WinReason::Resignation => "result.resignation",
        WinReason::Time => "result.time",
        WinReason::Forfeit => "result.forfeit",
        _ => "result.recorded",
    })
}

/// What a forbidden move makes.
pub fn foul(foul: Foul) -> String {
    t!(match foul {
        Foul::DoubleThree => "foul.doubleThree",
        Foul::DoubleFour => "foul.doubleFour",
        _ => "foul.overline",
    })
}

/// Why the cells that are marked on the board are forbidden, if any are.
pub fn forbidden_cells(game: &Game) -> Option<String> {
    Some(match game.forbidden_moves()[..] {
        [] => return None,
        [(cell, made)] => t!(
            "remark.forbidden",
            cell = game.rules().cell_name(cell),
            foul = foul(made)
        ),
        ref cells => t!("remark.forbiddenCells", count = cells.len()),
    })
}
