//! The players' clocks, as they are shown.

use gloo::timers::callback::Timeout;
use inarow::Player;
use inarow_match::seat_index;
use web_sys::js_sys::Date;
use yew::prelude::*;

use crate::browser::sound;

/// With less than this, a clock shows tenths and warns its player.
const LOW_MS: u64 = 10_000;

/// What the clocks said at one moment. Showing them run on from there decides nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// What each player had left.
    pub ms: Vec<u64>,
    pub running: Option<Player>,
    /// That moment, in milliseconds since 1970.
    pub at: u64,
    /// The clock that runs stops here. Only a computer's stops above 0.
    pub least: u64,
    pub is_muted: bool,
}

/// One player's clock. It `warns` if that player is at this device.
pub(super) fn clock(reading: &Reading, player: Player, name: &str, warns: bool) -> Html {
    let ms = reading.ms.get(seat_index(player)).copied().unwrap_or(0);
    let since = (reading.running == Some(player)).then_some(reading.at);
    html! {
        <Timer {ms} {since} least={reading.least} name={name.to_owned()} {warns} is_muted={reading.is_muted} />
    }
}

#[derive(PartialEq, Properties)]
struct TimerProps {
    ms: u64,
    /// When it had so much, if it runs.
    since: Option<u64>,
    least: u64,
    name: String,
    warns: bool,
    is_muted: bool,
}

/// It draws itself again whenever its digits change, and leaves the rest of the page alone.
#[component]
fn Timer(props: &TimerProps) -> Html {
    let left = props.since.map_or(props.ms, |since| {
        let elapsed = (Date::now() as u64).saturating_sub(since);
        props.ms.saturating_sub(elapsed).max(props.least)
    });
    let (is_running, is_low) = (props.since.is_some(), left < LOW_MS);
    let redraw = use_force_update();
    let step = if is_low { 100 } else { 1_000 };
    let wait = (is_running && left > props.least).then_some(left % step + 1);
    use_effect(move || {
        let timer = wait.map(|ms| Timeout::new(ms as u32, move || redraw.force_update()));
        move || drop(timer)
    });
    // A player who lives on the increment is not warned at every move.
    let warned_at = use_mut_ref(|| None);
    if left > 2 * LOW_MS {
        warned_at.replace(None);
    } else if is_low && is_running && props.warns {
        warned_at.borrow_mut().get_or_insert(left.div_ceil(1_000));
    }
    let (warning, is_muted) = (*warned_at.borrow(), props.is_muted);
    use_effect_with(warning, move |warning| {
        if warning.is_some() && !is_muted {
            sound::warn();
        }
    });
    let warning = warning.map(|seconds| t!("clock.low", player = props.name, seconds = seconds));
    html! {
        <>
            <span role="timer" aria-label={t!("clock.of", player = props.name)}
                class={classes!(is_running.then_some("running"), is_low.then_some("low"))}>
                { digits(left) }
            </span>
            <span class="unseen" aria-live="assertive">{ warning }</span>
        </>
    }
}

/// `1:00:00`, `4:59` or `0:09.9`. It never shows more than there is.
fn digits(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1_000 % 60);
    match hours {
        _ if ms < LOW_MS => format!("0:{seconds:02}.{}", ms / 100 % 10),
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn tenths_show_under_ten_seconds() {
        assert_eq!(
            [0, 9_999, 10_000, 299_999, 10_800_000].map(super::digits),
            ["0:00.0", "0:09.9", "0:10", "4:59", "3:00:00"]
        );
    }
}
