use inarow::{
    Player,
    tiles::{Hand, Tile, TileError, winner},
};

#[test]
fn the_highest_single_tile_wins() {
    for (a, b, expected) in [
        ("9,9,9", "1,10", Some(Player::O)),
        ("A", "2", Some(Player::O)),
        (" c, 3", "b 9", Some(Player::X)),
        ("B", "10,1", None),
        ("５，Ａ", "5;4", None),
    ] {
        assert_eq!(
            winner(&a.parse().unwrap(), &b.parse().unwrap()),
            expected,
            "{a} against {b}"
        );
    }
}

#[test]
fn bad_hands_are_named() {
    assert_eq!(" , ".parse::<Hand>(), Err(TileError::EmptyHand));
    assert_eq!(
        "2,D".parse::<Hand>(),
        Err(TileError::Unknown("\"D\"".into()))
    );
    assert_eq!("11".parse::<Hand>(), Err(TileError::Unknown("11".into())));
    assert!(
        ["", "1", "10", "AB"]
            .iter()
            .all(|face| Tile::from_face(face).is_err())
    );
}
