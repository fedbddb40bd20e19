//! Editing a game's comments and variations.

use inarow_match::Refusal;

use super::{choose_main_line, is_open};
use crate::library::{Entry, Library, seated};
use crate::table::Table;

#[derive(Clone)]
pub enum Edit {
    /// Replace the comment on the position shown.
    Comment(String),
    /// Remove the move shown, and all after it.
    Delete,
    /// Make the line shown the game that was played. After the end, a copy of the game gets it.
    Promote,
    Undo,
}

pub(super) fn edit(edit: Edit, table: &mut Table, library: &mut Library) -> Result<(), Refusal> {
    match edit {
        _ if table.is_playing_friend() => {}
        Edit::Comment(text) => table.set_comment(library, text),
        Edit::Undo => table.undo_edit(library),
        _ if !table.is_in_variation() => {}
        Edit::Promote => return table.edit(library, promote),
        Edit::Delete => {
            return table.edit(library, |table, library| {
                table.remove_variation(library);
                Ok(())
            });
        }
    }
    Ok(())
}

fn promote(table: &mut Table, library: &mut Library) -> Result<(), Refusal> {
    let shown = table.game().history().to_vec();
    table.go_to(table.timeline().node_at(usize::MAX));
    let promoted = if is_open(table) {
        choose_main_line(None, table, library)
    } else {
        let mut tree = table.timeline().tree().clone();
        tree.make_main_line();
        let mut copy = Entry::of(library.new_id(), seated(tree, table.seats()));
        copy.is_record = table.entry().is_record;
        *table = Table::open(copy, library);
        Ok(())
    };
    table.look_at(&shown);
    promoted
}
