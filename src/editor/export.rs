//! An export, while its format is being chosen.

use crate::{
    editor::{
        job::Job,
        services::Services,
        work::{Export, ExportChoices, ExportFormat, JobResult, PreviewExport, Sample},
    },
    maze::GameKind,
    storage::Kind,
};

pub(crate) struct ExportDialog {
    pub(super) export: Export,
    /// Whether the user chooses where links lead, because this build has no address of its own.
    pub(crate) asks_for_site: bool,
    /// The latest sample, and what the export leaves out. It stays on show until the next is ready.
    pub(crate) preview: Option<JobResult<(Sample, Vec<String>)>>,
    job: Job<(Sample, Vec<String>)>,
}

impl ExportDialog {
    pub(super) fn new(export: Export, services: &Services) -> Self {
        let job = Job::start(services, PreviewExport(export.clone()));
        Self { export, asks_for_site: services.site.is_none(), preview: None, job }
    }

    pub(crate) fn choices(&self) -> &ExportChoices {
        &self.export.choices
    }

    pub(super) fn choosing(self, choices: ExportChoices, services: &Services) -> Self {
        Self { preview: self.preview, ..Self::new(Export { choices, ..self.export }, services) }
    }

    pub(super) fn poll(&mut self) {
        self.preview = self.job.take().or(self.preview.take());
    }

    pub(crate) fn is_sheet(&self) -> bool {
        self.export.sheet.is_some()
    }

    /// Whether this format suits what is exported. A layout is saved as one, and cannot be played here.
    pub(crate) fn offers(&self, format: ExportFormat) -> bool {
        match format {
            ExportFormat::File(kind) if kind.is_picture() => true,
            _ if self.is_sheet() => false,
            ExportFormat::File(Kind::Layout) | ExportFormat::Link { plays: true } => {
                self.export.file.maze.game() == GameKind::Framework
            }
            _ => true,
        }
    }
}
