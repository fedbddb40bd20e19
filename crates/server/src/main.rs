//! The program `inarow-server`.

use std::error::Error;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use inarow_server::{Options, Server, StartError, back_up};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

fn main() -> ExitCode {
    let options = Options::parse();
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        // A log on a full disk must not take the server with it.
        .log_internal_errors(false)
        .init();
    match run(&options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    if let Some(copy) = &options.backup {
        let games = back_up(&options.data, copy)?;
        tracing::info!(games, "wrote {}", copy.display());
        return Ok(());
    }
    let runtime = Runtime::new()?;
    let outcome = runtime.block_on(serve(options));
    // Dropping it would wait for every referee, however slow.
    runtime.shutdown_timeout(Duration::from_secs(1));
    Ok(outcome?)
}

async fn serve(options: &Options) -> Result<(), StartError> {
    let cannot_listen = |cause| StartError::Listen {
        address: options.listen.clone(),
        cause,
    };
    let stop = stop_signal().map_err(cannot_listen)?;
    let listener = TcpListener::bind(&options.listen).await;
    let (listener, server) = (listener.map_err(cannot_listen)?, Server::open(options)?);
    let address = listener.local_addr().map_err(cannot_listen)?;
    tracing::info!("listening on http://{address}");
    server.run(listener, stop).await;
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
