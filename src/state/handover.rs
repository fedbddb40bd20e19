//! From the page's first build to the one that has the tools, with nothing lost on the way.

use inarow::Rules;
use serde::{Deserialize, Serialize};

use super::{Action, Pending, Problem, Refusal, State, Storage, View};
use crate::stored::Key;

/// What the address and storage do not hold.
#[derive(Default, Serialize, Deserialize)]
pub struct Handover {
    /// The address of this tab's game, and the one to visit after it.
    table: String,
    fragment: Option<String>,
    /// The name and the text of each entry that storage has refused.
    unsaved: Vec<(String, Option<String>)>,
    /// A file that is waiting to be opened.
    file: Option<Vec<u8>>,
    /// The rules of a game to invite a friend to.
    inviting: Option<Rules>,
}

/// Storage as it would be if it had refused nothing.
struct Completed<'a>(&'a dyn Storage, Vec<(Key, Option<String>)>);

impl Storage for Completed<'_> {
    fn size(&self) -> usize {
        self.0.size() + self.1.len()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = self.0.keys();
        keys.retain(|key| self.1.iter().all(|(unsaved, _)| unsaved != key));
        keys.extend(self.1.iter().map(|(key, _)| key.clone()));
        keys
    }

    fn get(&self, key: &Key) -> Option<String> {
        let unsaved = self.1.iter().find(|(unsaved, _)| unsaved == key);
        unsaved.map_or_else(|| self.0.get(key), |(_, text)| text.clone())
    }

    fn check_room(&self) -> Result<(), Refusal> {
        self.0.check_room()
    }

    fn set(&self, key: &Key, text: Option<&str>) -> Result<(), Refusal> {
        self.0.set(key, text)
    }
}

impl State {
    /// Whether what is asked for needs the build with the tools.
    pub fn needs_tools(&self) -> bool {
        self.view != View::Play
            || self.tool.is_some()
            || self.awaited.file.is_some()
            || self.has_friend()
            || self.has_unsent_move()
    }

    /// Leaves the address that is being visited to the other build.
    #[expect(
        clippy::unnecessary_wraps,
        reason = "it stands in for opening the game"
    )]
    pub(super) fn await_friend(&mut self) -> Result<(), Problem> {
        self.pending = Some(Pending::Joining(String::new()));
        Ok(())
    }

    pub(super) fn await_file(&mut self, file: Vec<u8>) {
        self.awaited.file = Some(file.into());
    }

    pub fn hand_over(&self) -> Handover {
        let unsaved = self
            .unsaved_keys()
            .map(|key| (key.to_string(), self.text_of(key)));
        // A link that was refused is visited again, so that the reason stays.
        let is_refused = matches!(
            self.problem.as_deref(),
            Some(Problem::Link(_) | Problem::NoSuchGame | Problem::NoSuchTool(_))
        );
        let is_joining = matches!(self.pending, Some(Pending::Joining(_)));
        Handover {
            table: self.table_address(),
            fragment: (self.view != View::Play || is_refused || is_joining)
                .then(|| self.awaited.fragment.clone()),
            unsaved: unsaved.collect(),
            file: self.awaited.file.as_deref().map(<[u8]>::to_vec),
            inviting: match self.pending {
                Some(Pending::Inviting(rules)) => Some(rules),
                _ => None,
            },
        }
    }

    pub fn take_over(handover: Handover, storage: &dyn Storage, now: u64, seed: u64) -> Self {
        let unsaved = handover.unsaved.into_iter();
        let storage = Completed(
            storage,
            unsaved
                .filter_map(|(name, text)| Some((Key::parse(&name)?, text)))
                .collect(),
        );
        let mut state = Self::new(&storage, &handover.table, now, seed);
        state.load_unread(&storage, usize::MAX);
        state.migrated = state.migrated.or_else(|| storage.get(&Key::Migrated));
        for (key, _) in storage.1 {
            state.mark_unsaved(key);
        }
        let actions = handover
            .fragment
            .map(Action::Visit)
            .into_iter()
            .chain(handover.file.map(Action::Open));
        actions.for_each(|action| state.apply(action));
        state.pending = handover.inviting.map(Pending::Inviting).or(state.pending);
        state.plan_work();
        state
    }
}

/// What the first build was asked for and cannot do.
#[derive(Clone, Default)]
pub(super) struct Awaited {
    pub fragment: String,
    file: Option<std::rc::Rc<[u8]>>,
}
