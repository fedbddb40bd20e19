//! Works on the latest request, a slice at a time.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use inarow::analysis::Analyzer;

use crate::job::Job;
use crate::{Answer, Message, Request};

/// What a search needs from the world outside.
pub trait Host {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
    /// A number that makes one game differ from the next.
    fn seed(&self) -> u64;
    /// Sends a message to the page.
    fn send(&self, message: Message);
    /// Makes a file available, and returns its address.
    fn publish(&self, file: &[u8]) -> String;
}

/// Answers requests. It has one set of search tables, and keeps them from one request to the next,
/// whether or not that was finished. Only the making of a puzzle starts afresh.
#[derive(Default)]
pub struct Analyst {
    analyzer: Analyzer,
    job: Option<(u32, Job)>,
    /// The job's last partial answer. Only news is sent, so the page redraws no more than it must.
    told: Option<Answer>,
}

impl Analyst {
    /// Drops the job in hand, and takes this one if there is one.
    pub fn follow(&mut self, request: Option<Request>, host: &dyn Host) {
        self.told = None;
        self.job = request.and_then(|request| {
            let id = request.id;
            let refuse = |_| host.send(Message::Done(id, Answer::Refused));
            Some((id, Job::new(request, host).map_err(refuse).ok()?))
        });
    }

    /// Whether there is a job in hand.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works for about a tenth of a second, and sends one message.
    pub fn work(&mut self, host: &dyn Host) {
        let Some((id, mut job)) = self.job.take() else {
            return;
        };
        host.send(match job.slice(&mut self.analyzer, host) {
            Ok(Continue(so_far)) => {
                self.job = Some((id, job));
                match so_far {
                    Some(answer) if self.told.as_ref() != Some(&answer) => {
                        Message::Partial(id, self.told.insert(answer).clone())
                    }
                    _ => Message::Alive,
                }
            }
            Ok(Break(answer)) => Message::Done(id, answer),
            Err(_) => Message::Done(id, Answer::Refused),
        });
    }
}
