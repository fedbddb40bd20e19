//! What the manager has said with `INFO`.

use std::time::Duration;

use crate::command::Info;

/// The time for a move until the manager gives one.
const DEFAULT_TURN_MS: u64 = 1_000;
/// A move takes at most this fraction of the match's remaining time.
const MOVES_TO_PLAN_FOR: u64 = 15;
/// Kept back from each move, with a twentieth of its time, for the pipe and the scheduler.
const MARGIN_MS: u64 = 8;

#[derive(Debug, Default)]
pub struct Settings {
    timeout_turn: Option<u64>,
    timeout_match: Option<u64>,
    /// As last told, less the time used since.
    time_left: Option<u64>,
    pub max_memory: Option<u64>,
    pub max_node: Option<u64>,
    pub rule: u64,
}

impl Settings {
    pub fn apply(&mut self, info: Info) {
        let unless_zero = |value| (value > 0).then_some(value);
        match info {
            Info::TimeoutTurn(ms) => self.timeout_turn = Some(ms),
            Info::TimeoutMatch(ms) => {
                self.timeout_match = Some(ms);
                self.start_match();
            }
            Info::TimeLeft(ms) => self.time_left = Some(ms),
            Info::MaxMemory(bytes) => self.max_memory = unless_zero(bytes),
            Info::MaxNode(nodes) => self.max_node = unless_zero(nodes),
            Info::Rule(rule) => self.rule = rule,
            Info::Other => {}
        }
    }

    /// Winds the match clock back, if its length is known.
    pub fn start_match(&mut self) {
        if let Some(ms) = self.timeout_match {
            self.time_left = Some(ms);
        }
    }

    /// Runs the match clock on, in case the manager does not say what is left.
    pub fn spend(&mut self, time: Duration) {
        self.time_left = self
            .time_left
            .map(|ms| ms.saturating_sub(time.as_millis() as u64 + 1));
    }

    pub fn thinking_time(&self) -> Duration {
        let time_left = self.time_left.filter(|_| self.timeout_match != Some(0));
        let turn = self.timeout_turn.unwrap_or(DEFAULT_TURN_MS);
        let ms = time_left.map_or(turn, |left| turn.min(left / MOVES_TO_PLAN_FOR));
        let margin = Duration::from_millis(ms / 20 + MARGIN_MS);
        let time = Duration::from_millis(ms);
        time.saturating_sub(margin).max(time / 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn thinking_ms(infos: &[Info]) -> u128 {
        let mut settings = Settings::default();
        for &info in infos {
            settings.apply(info);
        }
        settings.thinking_time().as_millis()
    }

    #[test]
    fn the_tighter_limit_sets_the_time() {
        let turn = Info::TimeoutTurn(100);
        assert_eq!(thinking_ms(&[turn]), 87);
        assert_eq!(thinking_ms(&[turn, Info::TimeLeft(u64::MAX)]), 87);
        assert_eq!(thinking_ms(&[turn, Info::TimeLeft(600)]), 30);
        assert_eq!(thinking_ms(&[turn, Info::TimeoutMatch(600)]), 30);
        assert_eq!(thinking_ms(&[turn, Info::TimeLeft(0)]), 0);
        assert_eq!(thinking_ms(&[Info::TimeoutTurn(0)]), 0);
    }

    #[test]
    fn a_match_time_of_zero_is_no_limit() {
        assert_eq!(
            thinking_ms(&[Info::TimeoutMatch(0), Info::TimeLeft(0)]),
            942
        );
    }

    #[test]
    fn a_long_game_never_uses_up_the_match() {
        let mut settings = Settings::default();
        settings.apply(Info::TimeoutMatch(5_000));
        let mut used = Duration::ZERO;
        for _ in 0..200 {
            used += settings.thinking_time();
            settings.spend(settings.thinking_time());
        }
        assert!(used < Duration::from_secs(5));
    }
}
