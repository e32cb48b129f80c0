//! All slow work, as data that a thread or a browser's worker can be sent.
//!
//! A [`Work`] is a request, a `Job` is one that is under way, and what comes of it is its [`Output`].

mod aid;
mod appraisal;
mod candidate;
mod causes;
mod difficulty;
mod export;
mod files;
mod findings;
mod lacks;
mod scan;

use std::path::Path;

pub(crate) use aid::{Aid, AidOutput, Change, FindRepair, Refusal};
pub(crate) use appraisal::{Appraisal, Appraise};
pub(crate) use candidate::{Candidate, CandidateOutput};
pub(crate) use causes::Cause;
pub(crate) use difficulty::{Advise, PartialRating, RateMore, can_be_refined};
pub(crate) use export::{Export, ExportChoices, ExportFormat, PreviewExport, Sample};
pub(crate) use files::{
    ActOnFiles, BatchReport, FileAction, FindGrid, KeepCopy, Pasted, ReadPaste, WriteSet,
};
pub(crate) use findings::{Check, Findings, Mark};
pub(crate) use lacks::Lack;
pub(crate) use scan::{List, Scan, ScanKind, ScanResult, Summary};
use serde::{Deserialize, Serialize};

use crate::{progress::Progress, storage::FileSystem};

/// What a job made, or a sentence for the user on why it failed.
pub(crate) type JobResult<T> = Result<T, String>;

/// One kind of background work.
pub(crate) trait Run {
    type Output: 'static;

    /// The files and folders that it reads. A browser's worker is sent only these.
    fn inputs(&self) -> Vec<&Path>;

    /// Whether it takes less time than sending it to a browser's worker would.
    fn is_brief(&self) -> bool {
        false
    }

    fn run(self, files: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Self::Output>;
}

/// A kind of work that is a variant of [`Work`].
pub(crate) trait WorkKind: Run + Into<Work> {
    /// Takes this kind's own output, or gives `None` for the output of another kind.
    fn own(output: Output) -> Option<Self::Output>;
}

macro_rules! work {
    ($($kind:ident),*) => {
        #[derive(Serialize, Deserialize)]
        pub(crate) enum Work { $($kind(Box<$kind>),)* }

        #[derive(Serialize, Deserialize)]
        pub(crate) enum Output { $($kind(Box<<$kind as Run>::Output>),)* }

        impl Work {
            #[allow(dead_code, reason = "only the browser's shell needs it")]
            pub(crate) fn inputs(&self) -> Vec<&Path> {
                match self { $(Self::$kind(work) => work.inputs(),)* }
            }

            #[allow(dead_code, reason = "only the browser's shell needs it")]
            pub(crate) fn is_brief(&self) -> bool {
                match self { $(Self::$kind(work) => work.is_brief(),)* }
            }
            pub(crate) fn run(self, files: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Output> {
                Ok(match self { $(Self::$kind(work) => Output::$kind(work.run(files, progress)?.into()),)* })
            }
        }

        $(impl From<$kind> for Work {
            fn from(work: $kind) -> Self { Self::$kind(work.into()) }
        }

        impl WorkKind for $kind {
            fn own(output: Output) -> Option<Self::Output> {
                if let Output::$kind(own) = output { Some(*own) } else { None }
            }
        })*
    };
}

work!(
    Aid,
    Appraise,
    Candidate,
    FindRepair,
    RateMore,
    Advise,
    Check,
    Export,
    PreviewExport,
    FindGrid,
    ReadPaste,
    List,
    Scan,
    WriteSet,
    ActOnFiles,
    KeepCopy
);
