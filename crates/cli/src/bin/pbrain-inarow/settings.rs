//! What the manager has said with `INFO`.

use std::time::Duration;

use inarow::opponent::time_for_move;

use crate::command::Info;
use crate::limits::Limits;
use crate::refusal::Refusal;

/// The time for a move, if the manager has set no limit and has not lifted this one.
const DEFAULT_TURN_MS: u64 = 1_000;
/// Kept back from each move, with a twentieth of its time, for the pipe and the scheduler.
const MARGIN_MS: u64 = 8;

/// What the program needs besides the opponent's tables.
const OWN_MEMORY: u64 = 4 << 20;
/// That, and the least that the opponent needs.
const LEAST_MEMORY: u64 = OWN_MEMORY + (4 << 20);

/// Renju's number in Yixin's extension. In Gomocup it is a game that goes on after a five.
const YIXIN_RENJU: u64 = 2;
const GOMOCUP_RENJU: u64 = 4;

/// A time in milliseconds, which the manager need not give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Timeout {
    #[default]
    Unsaid,
    Unlimited,
    Ms(u64),
}

impl Timeout {
    fn new(ms: Option<u64>) -> Self {
        ms.map_or(Self::Unlimited, Self::Ms)
    }

    fn ms(self) -> Option<u64> {
        match self {
            Self::Ms(ms) => Some(ms),
            Self::Unsaid | Self::Unlimited => None,
        }
    }
}

#[derive(Debug, Default)]
pub struct Settings {
    timeout_turn: Timeout,
    timeout_match: Timeout,
    /// As last told, less the time used since.
    time_left: Option<u64>,
    /// Whether that was told since the last move.
    is_time_left_fresh: bool,
    max_memory: Option<u64>,
    hash_size: Option<u64>,
    max_node: Option<u64>,
    thread_num: u64,
    rule: u64,
    speaks_yixin: bool,
    show_detail: Option<bool>,
}

impl Settings {
    pub fn apply(&mut self, info: Info) {
        match info {
            Info::TimeoutTurn(ms) => self.timeout_turn = Timeout::new(ms),
            Info::TimeoutMatch(ms) => (self.timeout_match, self.time_left) = (Timeout::new(ms), ms),
            Info::TimeLeft(ms) => (self.time_left, self.is_time_left_fresh) = (ms, true),
            Info::MaxMemory(bytes) => self.max_memory = bytes,
            Info::HashSize(kibibytes) => self.hash_size = kibibytes,
            Info::MaxNode(nodes) => self.max_node = nodes,
            Info::ThreadNum(threads) => self.thread_num = threads,
            Info::ShowDetail(show) => self.show_detail = Some(show),
            Info::Rule(rule) => self.rule = rule,
            Info::Other => {}
        }
    }

    pub fn speak_yixin(&mut self) {
        self.speaks_yixin = true;
    }

    /// The rule, by Gomocup's number.
    pub fn rule(&self) -> u64 {
        match self.rule {
            YIXIN_RENJU if self.speaks_yixin => GOMOCUP_RENJU,
            rule => rule,
        }
    }

    /// A manager must take `MESSAGE` lines, but a script that fixes the nodes may read one line
    /// for each command.
    pub fn shows_detail(&self) -> bool {
        self.show_detail.unwrap_or(self.max_node.is_none())
    }

    pub fn opponent_memory(&self) -> usize {
        let spare = self.max_memory.unwrap_or(u64::MAX);
        let tables = self.hash_size.unwrap_or(u64::MAX).saturating_mul(1 << 10);
        usize::try_from(tables.min(spare.saturating_sub(OWN_MEMORY))).unwrap_or(usize::MAX)
    }

    pub fn threads(&self) -> usize {
        usize::try_from(self.thread_num.max(1)).unwrap_or(usize::MAX)
    }

    pub fn check_memory(&self) -> Result<(), Refusal> {
        match self.max_memory {
            Some(given) if given < LEAST_MEMORY => Err(Refusal::Memory {
                given,
                least: LEAST_MEMORY,
            }),
            _ => Ok(()),
        }
    }

    /// Winds the match clock back, if its length is known. A time that was just told stands,
    /// because Yixin-Board sends `START` after it in the middle of a game.
    pub fn start_match(&mut self) {
        if !self.is_time_left_fresh {
            self.time_left = self.timeout_match.ms().or(self.time_left);
        }
    }

    /// Runs the match clock on, in case the manager does not say what is left.
    pub fn spend(&mut self, time: Duration) {
        self.is_time_left_fresh = false;
        self.time_left = self
            .time_left
            .map(|ms| ms.saturating_sub(time.as_millis() as u64 + 1));
    }

    pub fn limits(&self) -> Limits {
        let share = self
            .time_left
            .filter(|_| self.timeout_match != Timeout::Unlimited)
            .map(|left| time_for_move(Duration::from_millis(left), Duration::ZERO))
            .map(|time| time.as_millis() as u64);
        let is_unsaid = self.timeout_turn == Timeout::Unsaid && self.max_node.is_none();
        let tightest = share.into_iter().chain(self.timeout_turn.ms()).min();
        Limits {
            time: tightest
                .or(is_unsaid.then_some(DEFAULT_TURN_MS))
                .map(less_margin),
            nodes: self.max_node,
        }
    }
}

fn less_margin(ms: u64) -> Duration {
    let margin = Duration::from_millis(ms / 20 + MARGIN_MS);
    let time = Duration::from_millis(ms);
    time.saturating_sub(margin).max(time / 4)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Command;

    /// The settings after each `key value` of a list that is split by commas.
    fn told(infos: &str) -> Settings {
        let mut settings = Settings::default();
        for info in infos.split(',') {
            match format!("INFO {info}").parse() {
                Ok(Command::Info(info)) => settings.apply(info),
                other => panic!("{info}: {other:?}"),
            }
        }
        settings
    }

    fn thinking_ms(settings: &Settings) -> Option<u128> {
        settings.limits().time.map(|time| time.as_millis())
    }

    #[test]
    fn the_tighter_limit_sets_the_time() {
        for (infos, ms) in [
            ("timeout_turn 100", 87),
            ("timeout_turn 100, time_left 60000", 87),
            ("timeout_turn 100, time_left 600", 30),
            ("timeout_turn 100, timeout_match 600", 30),
            ("timeout_turn 100, max_node 5000", 87),
            ("timeout_turn -1, time_left 600", 30),
            ("timeout_turn 100, time_left 0", 0),
            ("timeout_turn 100, time_left -1", 0),
            ("timeout_turn 0", 0),
        ] {
            assert_eq!(thinking_ms(&told(infos)), Some(ms), "{infos}");
        }
    }

    #[test]
    fn the_default_time_gives_way_to_any_limit() {
        for (infos, ms) in [
            ("max_node 5000", None),
            ("max_node 5000, timeout_match 0, time_left 2147483647", None),
            ("timeout_match 300000", Some(18_992)),
            ("time_left 300000", Some(18_992)),
            ("timeout_turn 20000", Some(18_992)),
            ("timeout_turn -1", None),
        ] {
            assert_eq!(thinking_ms(&told(infos)), ms, "{infos}");
        }
    }

    #[test]
    fn a_limit_can_be_lifted() {
        let unset = Settings::default();
        assert_eq!(thinking_ms(&unset), Some(942));
        for infos in [
            "max_node 5, max_node 0",
            "max_node 5, max_node -1",
            "max_node 5, max_node 18446744073709551615",
            "max_memory 5, max_memory 0",
            "max_memory 5, max_memory -1",
            "hash_size 5, hash_size -1",
            "timeout_match 5, timeout_match 0, time_left 0",
            "timeout_match 5, timeout_match -1, time_left -1",
            "time_left 5, time_left 2147483647",
        ] {
            let settings = told(infos);
            assert_eq!(settings.limits(), unset.limits(), "{infos}");
            assert_eq!(settings.opponent_memory(), unset.opponent_memory());
        }
    }

    #[test]
    fn the_tighter_limit_sets_the_memory() {
        let mebibytes = |infos| told(infos).opponent_memory() >> 20;
        assert_eq!(mebibytes("max_memory 67108864, hash_size 16384"), 16);
        assert_eq!(mebibytes("max_memory 67108864, hash_size 524288"), 60);
    }

    #[test]
    fn a_start_winds_the_clock_back_unless_it_was_just_set() {
        let mut settings = told("timeout_match 300000, time_left 600");
        settings.start_match();
        assert_eq!(thinking_ms(&settings), Some(30));
        settings.spend(Duration::from_millis(30));
        settings.start_match();
        assert_eq!(thinking_ms(&settings), Some(18_992));
    }

    #[test]
    fn a_long_game_never_uses_up_the_match() {
        let mut settings = told("timeout_match 5000");
        let mut used = Duration::ZERO;
        for _ in 0..200 {
            let time = settings.limits().time.unwrap();
            used += time;
            settings.spend(time);
        }
        assert!(used < Duration::from_secs(5));
    }
}
