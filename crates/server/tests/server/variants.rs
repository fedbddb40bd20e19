//! Live games in which turns do not alternate, marks leave, or a line loses.

use inarow::{Game, Rules, Status};
use serde_json::json;

use crate::client::Client;

#[tokio::test]
async fn in_connect6_a_player_moves_twice_and_takes_back_the_whole_turn() {
    let table = Client::new(&[]).table("#variant=connect6&moves=j10").await;
    let both = table.play(2, 1, "i9k9").await;
    assert_eq!(both.status, 422);
    for _ in 0..2 {
        assert_eq!(table.play(2, 1, "i9").await.moves(), "j10i9");
    }
    let table = table.restarted();
    let early = table.play(1, 2, "k9").await;
    early.assert_refused(409, "OUT_OF_TURN");
    assert_eq!(table.play(2, 2, "k9").await.moves(), "j10i9k9");
    let third = table.play(2, 3, "a1").await;
    third.assert_refused(409, "OUT_OF_TURN");
    table.play(1, 3, "a1").await;

    let ask = |player, ply| table.call(player, "takeback", json!({ "ply": ply }));
    ask(2, 2).await.assert_refused(409, "STALE");
    ask(1, 3).await;
    assert_eq!(ask(2, 3).await.moves(), "j10i9k9");
    ask(2, 1).await;
    assert_eq!(ask(1, 1).await.moves(), "j10");
}

#[tokio::test]
async fn a_move_whose_mark_has_vanished_is_still_known_as_its_player_s() {
    let link = "#variant=vanishing&moves=a3b3c3a2c2c1b2";
    let table = Client::new(&[]).table(link).await;
    assert_eq!(table.play(1, 0, "a3").await.moves(), "a3b3c3a2c2c1b2");
    assert_eq!(table.play(2, 7, "a3").await.moves(), "a3b3c3a2c2c1b2a3");
    table.play(2, 0, "a3").await.assert_refused(409, "STALE");

    // Taking a move back returns the mark that left with it.
    let table = table.restarted();
    for player in [2, 1] {
        table.call(player, "takeback", json!({ "ply": 7 })).await;
    }
    table.play(2, 7, "b3").await.assert_refused(422, "OCCUPIED");
}

#[tokio::test]
async fn vanishing_marks_are_drawn_by_move_200() {
    let mut game = Game::new(Rules::VANISHING);
    while game.status() != Status::Draw {
        let wins = |&cell: &_| matches!(game.clone().play(cell), Ok(Status::Won { .. }));
        let quiet = game.legal_moves().into_iter().find(|it| !wins(it));
        game.play(quiet.unwrap()).unwrap();
    }
    let moves = game.moves();
    let (before, last) = moves.split_at(2 * 199);
    let link = format!("#variant=vanishing&moves={before}");
    let table = Client::new(&[]).table(&link).await;
    for _ in 0..2 {
        let answer = table.play(2, 199, last).await;
        assert_eq!(answer.body["score"], json!([1, 0, 0]));
    }
    let table = table.restarted();
    let further = table.play(1, 200, "a1").await;
    further.assert_refused(409, "GAME_OVER");
}

#[tokio::test]
async fn in_misere_the_line_scores_for_the_other_player_and_a_rematch_keeps_the_rules() {
    let link = "#variant=misere&moves=a1b2a2c3";
    let table = Client::new(&[]).table(link).await;
    let table = table.restarted();
    assert_eq!(table.play(1, 4, "a3").await.body["score"], json!([0, 0, 1]));
    table.call(1, "rematch", json!(null)).await;
    let next = table.call(2, "rematch", json!(null)).await;
    let path = format!("/api/games/{}", next.text("next"));
    let rematch = table.players[0].get(&path).await;
    assert!(rematch.text("link").ends_with("variant=misere"));
}

#[tokio::test]
async fn in_ultimate_the_named_board_holds_after_a_restart_and_a_takeback() {
    let table = Client::new(&[]).table("#variant=ultimate").await;
    table.play(1, 0, "e5").await;
    table.play(2, 1, "d6").await;
    let table = table.restarted();
    table
        .play(1, 2, "e4")
        .await
        .assert_refused(422, "FORBIDDEN");
    for player in [2, 1] {
        table.call(player, "takeback", json!({ "ply": 1 })).await;
    }
    table
        .play(2, 1, "a9")
        .await
        .assert_refused(422, "FORBIDDEN");
    assert_eq!(table.play(2, 1, "e4").await.moves(), "e5e4");
    let board = Client::new(&[]).create("#variant=ultimate&board=X--").await;
    board.assert_refused(422, "UNSUPPORTED");
}
