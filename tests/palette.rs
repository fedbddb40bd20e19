//! The engine's pictures have the page's colours.

#[test]
fn each_colour_of_a_picture_is_in_the_style_sheets() {
    let palette = include_str!("../crates/engine/src/diagram/svg/palette.rs");
    let sheets = [
        include_str!("../styles/base.css"),
        include_str!("../styles/board.css"),
    ]
    .concat();
    let colours: Vec<_> = palette
        .split('"')
        .filter(|it| it.starts_with('#'))
        .collect();
    assert!(colours.len() > 30);
    for colour in colours {
        assert!(sheets.contains(colour), "{colour}");
    }
}
