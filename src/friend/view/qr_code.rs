//! A link that another phone can scan.

use qrcodegen::QrCodeEcc;
use yew::prelude::*;

/// The blank border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub text: String,
}

#[component]
pub fn QrCode(props: &QrCodeProps) -> Html {
    let Ok(code) = qrcodegen::QrCode::encode_text(&props.text, QrCodeEcc::Low) else {
        return Html::default();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let squares: Vec<_> = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr-code" viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")} role="img" aria-label={t!("friend.qrCode")}>
            <path d={squares.concat()} />
        </svg>
    }
}
