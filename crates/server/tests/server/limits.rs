use std::convert::Infallible;

use axum::body::Body;
use futures_util::stream;
use inarow::{Game, Link, Rules};

use crate::client::Client;

#[tokio::test]
async fn a_large_body_is_refused_whether_or_not_it_states_its_length() {
    let client = Client::new(&[]);
    client
        .create(&" ".repeat(200_000))
        .await
        .assert_refused(413, "TOO_LARGE");
    let endless = stream::repeat(Ok::<_, Infallible>(" ".repeat(1000)));
    let answer = client.send("POST", "/api/games", Body::from_stream(endless));
    answer.await.assert_refused(413, "TOO_LARGE");
}

#[tokio::test]
async fn the_longest_game_fits_in_a_body() {
    let rules = Rules::new(100, 100, 100).unwrap().with_players(7).unwrap();
    let mut game = Game::new(rules);
    rules.cells().for_each(|cell| _ = game.play(cell));
    assert_eq!(game.history().len(), 10_000);
    let link = Link::new(game, &[]).to_string();
    assert_eq!(Client::new(&[]).create(&link).await.status, 201);

    // Its link is worth more calls than may ever come at once here.
    let client = Client::new(&["--calls-per-second=1"]);
    let made = client.create(&link).await;
    let path = format!("/api/games/{}/rematch", made.text("id"));
    let maker = client.with_token(made.text("token"));
    assert_eq!(maker.send("POST", &path, ()).await.status, 200);
}

#[tokio::test]
async fn games_are_counted_by_address_and_ipv6_by_network() {
    let mut client = Client::new(&["--games-per-hour", "1"]);
    for (address, status) in [
        ("192.0.2.1:1", 201),
        ("192.0.2.1:2", 429),
        ("[::ffff:192.0.2.1]:1", 429),
        ("192.0.2.2:1", 201),
        ("[2001:db8::1]:1", 201),
        ("[2001:db8::2]:1", 429),
        ("[2001:db8:0:1::1]:1", 201),
    ] {
        client.address = address;
        assert_eq!(client.create("#").await.status, status, "{address}");
    }
}

#[tokio::test]
async fn only_a_proxys_own_entry_names_the_client() {
    for (flags, statuses) in [
        (&["--games-per-hour=1"][..], [201, 429, 429]),
        (&["--games-per-hour=1", "--behind-proxy"], [201, 429, 201]),
    ] {
        let client = Client::new(flags);
        let forwarded = ["192.0.2.7", "192.0.2.9, 192.0.2.7", "192.0.2.8"];
        for (forwarded, status) in forwarded.into_iter().zip(statuses) {
            let answer = client.with("x-forwarded-for", forwarded).create("#").await;
            assert_eq!(answer.status, status);
        }
    }
}

#[tokio::test]
async fn a_forwarded_address_is_the_same_however_it_is_written() {
    let client = Client::new(&["--games-per-hour=1", "--behind-proxy"]);
    for (forwarded, status) in [
        ("192.0.2.7:50001", 201),
        ("192.0.2.7:50002", 429),
        ("192.0.2.7", 429),
        ("grüße, 192.0.2.7", 429),
        ("unknown,192.0.2.8:50001", 201),
        ("[2001:db8::1]:50001", 201),
        ("[2001:db8::1]", 429),
        ("2001:db8::1", 429),
        ("[2001:db8:1::1]:50001", 201),
        ("unknown", 201),
        ("192.0.2.1", 429),
    ] {
        let answer = client.with("x-forwarded-for", forwarded).create("#").await;
        assert_eq!(answer.status, status, "{forwarded}");
    }
}

#[tokio::test]
async fn a_refusal_says_how_long_to_wait() {
    let client = Client::new(&["--games-per-hour=2"]);
    for _ in 0..2 {
        assert!(!client.create("#").await.headers.contains_key("retry-after"));
    }
    let headers = client.create("#").await.headers;
    let seconds: u32 = headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((1500..=1801).contains(&seconds), "{seconds}");
}

#[tokio::test]
async fn a_flood_of_calls_is_refused() {
    let client = Client::new(&["--calls-per-second", "1"]);
    let mut answers = Vec::new();
    for _ in 0..100 {
        answers.push(client.get("/api/server").await);
    }
    assert!(answers[..4].iter().all(|answer| answer.status == 200));
    let refused = answers.iter().find(|answer| answer.status != 200);
    refused.unwrap().assert_refused(429, "TOO_MANY_CALLS");
    assert_eq!(refused.unwrap().headers["retry-after"], "1");
}
