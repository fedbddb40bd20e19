//! Changes to a game's comments and variations, and taking those back.

use std::rc::Rc;

use inarow::Cell;

use super::Table;
use crate::library::{Entry, Library, SavedGame};

/// The edits that can be taken back.
#[derive(Default)]
pub(super) struct Edits {
    /// The game before each, and the moves that were shown.
    before: Vec<(Entry, Vec<Cell>)>,
    /// The library's copy after the last. Once that has changed, none can be taken back.
    after: Option<Rc<SavedGame>>,
}

impl Table {
    /// Makes an edit that can be taken back. It may put a copy of the game on the table.
    pub fn edit<E>(
        &mut self,
        library: &mut Library,
        edit: impl FnOnce(&mut Self, &mut Library) -> Result<(), E>,
    ) -> Result<(), E> {
        let this = (self.entry.clone(), self.game().history().to_vec());
        let earlier = self.can_undo_edit().then(|| self.edits.before.clone());
        edit(self, library)?;
        self.edits.before = earlier.unwrap_or_default();
        self.edits.before.push(this);
        self.count_edit(library, |_| ());
        self.edits.after.clone_from(&self.saved);
        Ok(())
    }

    pub fn can_undo_edit(&self) -> bool {
        !self.edits.before.is_empty() && self.edits.after == self.saved
    }

    pub fn undo_edit(&mut self, library: &mut Library) {
        let is_possible = self.can_undo_edit();
        let Some((before, shown)) = self.edits.before.pop_if(|_| is_possible) else {
            return;
        };
        if before.id == self.entry.id {
            self.count_edit(library, |entry| {
                let edits = entry.edits;
                *entry = before;
                entry.edits = edits;
            });
        } else {
            library.discard(&self.entry.id);
            let (edits, stored) = (std::mem::take(&mut self.edits), library.entry(&before.id));
            // Meanwhile another tab may have changed the game that the copy was made of.
            let is_unchanged = stored
                .as_ref()
                .is_some_and(|it| it.played.tree() == before.played.tree());
            *self = Self::open(stored.unwrap_or(before), library);
            if is_unchanged {
                self.edits = edits;
            }
        }
        self.edits.after.clone_from(&self.saved);
        self.look_at(&shown);
    }

    /// Replaces the comment on the position shown.
    pub fn set_comment(&mut self, library: &mut Library, text: String) {
        let node = self.timeline.tree().node();
        self.count_edit(library, |entry| entry.played.set_comment(node, text));
    }

    /// Removes the move shown and all after it, unless it was played.
    pub fn remove_variation(&mut self, library: &mut Library) {
        let node = self.timeline.tree().node();
        self.step_to(self.timeline.ply().saturating_sub(1));
        self.count_edit(library, |entry| entry.played.remove_variation(node));
    }

    fn count_edit(&mut self, library: &mut Library, change: impl FnOnce(&mut Entry)) {
        self.change(library, |entry| {
            change(entry);
            entry.edits = entry.edits.saturating_add(1);
        });
    }
}
