//! Where a file's text and its maze are judged together.

use crate::{
    analysis::{Report, Verdict},
    format::MazeFile,
};

impl MazeFile {
    /// Whether the game plays this file: the problems of [`check`](crate::check), and any reason
    /// why the game cannot load the text that it was read from.
    ///
    /// ```
    /// use mazewright::{MazeFile, Readiness, Settings, generate};
    ///
    /// let text = MazeFile::from(generate(&Settings::default())?).to_text();
    /// assert_eq!(MazeFile::parse(text.as_bytes())?.verdict().readiness(), Readiness::Ready);
    /// let loose = MazeFile::parse(text.replace(',', ", ").as_bytes())?;
    /// assert_eq!(loose.verdict().readiness(), Readiness::NeedsSaving);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verdict(&self) -> Verdict {
        Verdict::of_report(Report::of(&self.maze), &self.game_syntax)
    }
}
