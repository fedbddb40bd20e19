//! What a post puts round a drawing that looks like empty cells: bullets, and a line of dots.

use super::sheet::{Line, Sheet};
use super::tokens::{has, is_cell, only};

impl Sheet<'_> {
    /// Drops both, where the rows have frames or empty cells of another kind.
    pub(super) fn without_margins(mut self) -> Self {
        let is_drawn = |it: &Line| !only(&it.0, " ");
        let (dots, rows): (Vec<_>, Vec<_>) = (self.lines.iter().filter(|it| is_drawn(it)))
            .cloned()
            .partition(|it| it.0.trim() == "...");
        let [first, _, .., last] = &rows[..] else {
            return self;
        };
        let body = first.1..=last.1;
        let any = |set| rows.iter().any(|it| has(&it.0, set));
        if rows.len() > 2 && any("-_|") && !any(".") && !dots.iter().any(|it| body.contains(&it.1))
        {
            self.lines
                .retain(|it| body.contains(&it.1) || it.0.trim() != "...");
        }
        if self.is_drawn() && self.has_bullets(&rows) {
            for (line, _) in self.lines.iter_mut().filter(|it| body.contains(&it.1)) {
                *line = line.replacen(is_cell, " ", 1);
            }
        }
        self
    }

    /// Whether each row begins with one bullet, and so not with an empty cell.
    fn has_bullets(&self, rows: &[Line]) -> bool {
        let written =
            |line: &Line| &self.text[self.find("", line.1)..self.find("", line.1 + line.0.len())];
        let is_list = |bullet: &str| {
            let rest = |row| written(row).trim_start().strip_prefix(bullet);
            let rests: Option<String> = rows.iter().map(rest).collect();
            rests.is_some_and(|it| {
                !has(&it, bullet.trim_end()) && (bullet == "• " || has(&it, "-_.|"))
            })
        };
        ["• ", "* ", "- "].into_iter().any(is_list)
    }
}
