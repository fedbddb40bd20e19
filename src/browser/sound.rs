//! Short, quiet sounds, made on the spot.

use std::cell::RefCell;

use gloo::utils::window;
use inarow::diagram::Look;
use inarow::{Game, Player, Status};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

const VOLUME: f32 = 0.08;
/// In seconds, between one note and the next, and for a note to die away.
const BEAT: f64 = 0.11;
const DECAY: f64 = 0.14;

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// The sound of a game's last move, and of its end. That falls if the listener `has_lost`.
pub fn play(game: &Game, has_lost: bool) {
    let piece = match Look::of(game.rules()) {
        Look::Rack => 196.0,
        Look::Stones => 587.0,
        _ if game.movers().next_back() == Some(Player::X) => 392.0,
        Look::Tiles | Look::Paper => 440.0,
    };
    let ending: &[f32] = match game.status() {
        Status::Turn { .. } => &[],
        Status::Won { .. } if has_lost => &[392.0, 330.0, 262.0],
        Status::Won { .. } => &[523.0, 659.0, 784.0],
        Status::Draw => &[349.0, 349.0],
    };
    tune(&[&[piece], ending].concat());
}

/// The sound of a clock that is running out.
pub fn warn() {
    tune(&[988.0; 3]);
}

/// Where there can be no sound, there is none.
fn tune(pitches: &[f32]) {
    CONTEXT.with_borrow_mut(|context| {
        // Browsers allow none until the page has been touched.
        if context.is_none() && window().navigator().user_activation().has_been_active() {
            *context = AudioContext::new().ok();
        }
        if let Some(context) = context {
            for (beat, &pitch) in (0..).zip(pitches) {
                _ = note(
                    context,
                    pitch,
                    context.current_time() + f64::from(beat) * BEAT,
                );
            }
        }
    });
}

fn note(context: &AudioContext, hertz: f32, start: f64) -> Result<(), JsValue> {
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(hertz);
    envelope.gain().set_value_at_time(VOLUME, start)?;
    envelope
        .gain()
        .exponential_ramp_to_value_at_time(VOLUME / 100.0, start + DECAY)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + DECAY)
}
