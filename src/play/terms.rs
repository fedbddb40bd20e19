//! The part of the opponent's form that sets the clock and the opening.

use inarow::Rules;
use inarow_match::{SetupError, Terms, TimeControl, has_swap2};
use yew::prelude::*;

use crate::controls::{menu, number_field, switch};

/// The usual clocks: minutes, and seconds added after each turn.
const CLOCKS: [(u32, u32); 4] = [(1, 0), (3, 2), (5, 3), (10, 5)];
/// The place in the menu of a clock of one's own. That of none is 0.
const OWN: usize = CLOCKS.len() + 1;

/// The terms as they are typed.
#[derive(Clone, PartialEq)]
pub(super) struct TermsForm {
    clock: usize,
    /// Minutes, seconds, and seconds to add.
    own: [String; 3],
    swap2: bool,
}

impl From<Terms> for TermsForm {
    fn from(Terms { clock, swap2 }: Terms) -> Self {
        let (seconds, added) = clock.map_or((900, 10), |it| (it.seconds(), it.increment()));
        let usual = CLOCKS
            .iter()
            .position(|it| (it.0 * 60, it.1) == (seconds, added));
        Self {
            clock: clock.map_or(0, |_| usual.map_or(OWN, |place| place + 1)),
            own: [seconds / 60, seconds % 60, added].map(|it| it.to_string()),
            swap2,
        }
    }
}

impl TermsForm {
    pub fn has_swap2(&self, rules: Rules) -> bool {
        self.swap2 && has_swap2(rules)
    }

    pub fn terms(&self, rules: Rules) -> Result<Terms, SetupError> {
        let clock = match self.clock {
            0 => None,
            OWN => Some(self.own_clock().ok_or(SetupError::Clock)?),
            place => TimeControl::new(CLOCKS[place - 1].0 * 60, CLOCKS[place - 1].1).ok(),
        };
        let swap2 = self.has_swap2(rules);
        Ok(Terms { clock, swap2 })
    }

    fn own_clock(&self) -> Option<TimeControl> {
        let [minutes, seconds, added] = self.own.each_ref().map(|text| match text.trim() {
            "" => Some(0),
            digits => digits.parse::<u32>().ok(),
        });
        TimeControl::new(minutes?.checked_mul(60)?.checked_add(seconds?)?, added?).ok()
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut form = self.clone();
        change(&mut form);
        form
    }

    pub fn clock_menu(&self, set: &Callback<Self>) -> Html {
        let usual = CLOCKS.map(|(minutes, added)| format!("{minutes}+{added}"));
        let names = [&[t!("clock.none")][..], &usual, &[t!("clock.own")]].concat();
        let form = self.clone();
        let on_choose = set.reform(move |place| form.changed(|it| it.clock = place));
        menu(t!("clock.name"), names, self.clock, on_choose)
    }

    /// A clock of one's own, if that is chosen, and Swap2 where it applies.
    pub fn fields(&self, rules: Rules, is_wrong: bool, set: &Callback<Self>) -> Html {
        let number = |(place, key): (usize, &str)| {
            let form = self.clone();
            let on_type = set.reform(move |text| form.changed(|it| it.own[place] = text));
            number_field(t!(key), None, &self.own[place], is_wrong, on_type)
        };
        let keys = ["clock.minutes", "clock.seconds", "clock.added"];
        let form = self.clone();
        let on_switch = set.reform(move |on| form.changed(|it| it.swap2 = on));
        html! {
            <>
                if self.clock == OWN {
                    <div class="fields">{ for keys.into_iter().enumerate().map(number) }</div>
                }
                if has_swap2(rules) {
                    { switch(t!("swap2.name"), Some(t!("swap2.about")), self.swap2, false, on_switch) }
                }
            </>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_form_gives_back_its_terms_and_refuses_a_clock_out_of_range() {
        for (text, place) in [("60,0", 1), ("600,5", 4), ("61,0", OWN), ("10800,180", OWN)] {
            let (clock, swap2) = (text.parse().ok(), true);
            let form = TermsForm::from(Terms { clock, swap2 });
            assert_eq!(form.clock, place);
            assert_eq!(form.terms(Rules::GOMOKU), Ok(Terms { clock, swap2 }));
            assert!(!form.terms(Rules::CONNECT_FOUR).unwrap().swap2);
        }
        for own in [
            ["", "", "5"],
            ["180", "1", ""],
            ["1", "", "181"],
            ["1.5", "", ""],
            ["99999999", "", ""],
        ] {
            let (own, swap2) = (own.map(String::from), false);
            let form = TermsForm {
                clock: OWN,
                own,
                swap2,
            };
            assert_eq!(form.terms(Rules::GOMOKU), Err(SetupError::Clock));
        }
    }
}
