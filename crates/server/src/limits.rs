//! How much the server takes, from one address and from all.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Once};
use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::HeaderMap;
use axum::middleware::Next;
use axum::response::Response;
use forwarded_header_value::Identifier;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::time::timeout;

use crate::error::Error;

/// The link to a full board of the largest size has less than half of this.
pub const BODY_BYTES: usize = 128 * 1024;

/// Replaying a game and sending it both take as long as its link is. So each counts once more for
/// every so many bytes of that.
pub const LINK_BYTES_PER_CALL: usize = 4 * 1024;

/// A move's text is refereed before it is known to be one move. This has room for any spelling.
pub const MOVE_BYTES: usize = 64;

/// How many games are refereed at once for one address. Its other calls wait, so that it cannot
/// take all the threads.
pub const THREADS_PER_ADDRESS: usize = 16;

/// Every change goes to each socket of a game, so one game has only so many.
pub const WATCHERS: usize = 200;
pub const SOCKETS_PER_SEAT: usize = 20;

/// So many connections past a limit get an answer to one request. Any more are just closed.
pub const SPARE_CONNECTIONS: usize = 256;

/// On average, a game's watchers get one message between them in this time, and so do its players.
pub const PUSH_EVERY: Duration = Duration::from_millis(1);

/// How long the server waits for a client to send its request, or to take more of an answer.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// How long the player who is awaited may be gone from a game with no clock.
pub const ABSENCE: Duration = Duration::from_mins(5);

#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Calls from one address. Four times as many may come at once
    #[arg(long, value_name = "N", default_value = "500")]
    pub calls_per_second: NonZeroU32,
    /// New games from one address, rematches included
    #[arg(long, value_name = "N", default_value = "1000")]
    pub games_per_hour: NonZeroU32,
    /// Open connections from one address
    #[arg(long, value_name = "N", default_value = "2000")]
    pub connections_per_address: NonZeroU32,
    /// Open connections in all
    #[arg(long, value_name = "N", default_value = "10000")]
    pub connections: NonZeroU32,
    /// Remove a game that has not changed for so many days of running
    #[arg(long, value_name = "N", default_value = "30")]
    pub idle_days: NonZeroU32,
    /// Take a client's address from the last entry of X-Forwarded-For, which a proxy must set
    #[arg(long)]
    pub behind_proxy: bool,
}

/// Whom a limit counts: an IPv4 address, or the /64 that one IPv6 subscriber has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        })
    }
}

/// Keeps count against the [`Limits`].
pub struct Limiter {
    pub limits: Limits,
    calls: DefaultKeyedRateLimiter<Client>,
    games: DefaultKeyedRateLimiter<Client>,
    connections: Arc<Mutex<Connections>>,
}

#[derive(Default)]
struct Connections {
    all: u32,
    by_client: HashMap<Client, u32>,
}

/// A connection counts for as long as this lives.
pub struct Permit(Arc<Mutex<Connections>>, Option<Client>);

impl Limiter {
    pub fn new(limits: Limits) -> Self {
        const BURST: NonZeroU32 = NonZeroU32::new(4).unwrap();
        let calls = Quota::per_second(limits.calls_per_second)
            .allow_burst(limits.calls_per_second.saturating_mul(BURST));
        Self {
            limits,
            calls: RateLimiter::keyed(calls),
            games: RateLimiter::keyed(Quota::per_hour(limits.games_per_hour)),
            connections: Arc::default(),
        }
    }

    /// Who made a request.
    fn client(&self, peer: SocketAddr, headers: &HeaderMap) -> Client {
        let forwarded = self.limits.behind_proxy.then(|| forwarded(headers));
        forwarded.flatten().unwrap_or(peer.ip()).into()
    }

    /// Counts all the calls or none. At most a second's worth count, so that waiting always helps.
    pub fn count_calls(&self, client: Client, calls: u32) -> Result<(), Error> {
        let calls = NonZeroU32::new(calls.min(self.limits.calls_per_second.get()));
        match calls.map(|calls| self.calls.check_key_n(&client, calls)) {
            Some(Ok(Err(until))) => Err(Error::TooManyCalls(
                until.wait_time_from(self.calls.clock().now()),
            )),
            _ => Ok(()),
        }
    }

    pub fn count_game(&self, client: Client) -> Result<(), Error> {
        let allowed = self.games.check_key(&client);
        allowed.map_err(|until| Error::TooManyGames(until.wait_time_from(self.games.clock().now())))
    }

    /// Counts a connection. One from a proxy has no `client`, and counts only towards the total.
    pub fn connect(&self, client: Option<Client>) -> Result<Permit, Error> {
        let mut open = self.connections.lock();
        let own = client.and_then(|client| open.by_client.get(&client).copied());
        if open.all >= self.limits.connections.get()
            || own >= Some(self.limits.connections_per_address.get())
        {
            return Err(Error::TooManyConnections);
        }
        open.all += 1;
        if let Some(client) = client {
            *open.by_client.entry(client).or_default() += 1;
        }
        Ok(Permit(self.connections.clone(), client))
    }

    /// Forgets the addresses that have their whole allowance again.
    pub fn forget_quiet_clients(&self) {
        for limiter in [&self.calls, &self.games] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.0.lock();
        open.all -= 1;
        if let Some(client) = self.1
            && let Some(own @ 2..) = open.by_client.remove(&client)
        {
            open.by_client.insert(client, own - 1);
        }
    }
}

/// The last entry of `X-Forwarded-For`, which is the proxy's own. A client writes the others.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    static WARNING: Once = Once::new();
    let header = headers.get_all("x-forwarded-for").iter().next_back()?;
    let header = String::from_utf8_lossy(header.as_bytes());
    let entry = header.rsplit(',').next()?;
    let address = entry.parse::<Identifier>().ok().and_then(|it| it.ip());
    if address.is_none() {
        let message = "X-Forwarded-For ends in no address, so the limits count the proxy's";
        WARNING.call_once(|| tracing::warn!(entry, "{message}"));
    }
    address
}

/// Applies the limits that every request has, and tells the handlers who is calling.
pub async fn admit(
    State(limiter): State<Arc<Limiter>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    let client = limiter.client(peer, request.headers());
    limiter.count_calls(client, 1)?;
    if request.body().size_hint().lower() > BODY_BYTES as u64 {
        return Err(Error::BodyTooLarge);
    }
    request.extensions_mut().insert(client);
    let (method, path) = (request.method().clone(), request.uri().path().to_owned());
    let response = timeout(PATIENCE, next.run(request)).await;
    let response = response.map_err(|_| Error::TimedOut)?;
    tracing::debug!(%method, path, status = response.status().as_u16());
    Ok(response)
}
