//! Every kind of job that can be sent to a web worker or to another process. The program that receives one is handed
//! [`dispatch`].

use super::export::HandoutProofJob;
use crate::figures::odds::{ProofJob, TrialsJob};
use crate::lecture::{ErrandJob, LecturePdfJob, NextStepJob, PreviewJob, ThumbnailJob, WarningsJob};
use crate::platform::{ListedJob, Reply, serve};
use crate::topics::{
    CensusJob, CentresJob, CircleListJob, CircleSearchJob, ClaimsJob, CycleCountJob, DeductionJob, DistanceCurveJob,
    MeanScoresJob, RangesJob, ReasonsJob, SetPictureJob, StackSearchJob, SwapsJob, TriesJob, WhereaboutsJob,
};
use crate::ui::pictures::{OutsideFileJob, PictureJob};

/// Only this makes a kind a `ListedJob`, so code that sends a job which no worker knows does not compile.
macro_rules! any_job {
    ($($variant:ident($kind:ty),)*) => {
        #[derive(Clone, Copy)]
        enum AnyJob {
            $($variant,)*
        }

        impl AnyJob {
            const ALL: &[Self] = &[$(Self::$variant,)*];

            fn serve(self, question: &[u8], reply: Reply) {
                match self {
                    $(Self::$variant => serve::<$kind>(question, reply),)*
                }
            }
        }

        $(impl ListedJob for $kind {
            const NUMBER: u8 = AnyJob::$variant as u8;
        })*
    };
}

any_job! {
    // It stays first, since the program that is started for it may be a newer release than the one that is running.
    OutsideFile(OutsideFileJob),
    Picture(PictureJob),
    Census(CensusJob),
    Centres(CentresJob),
    CircleList(CircleListJob),
    CircleSearch(CircleSearchJob),
    CycleCount(CycleCountJob),
    Deduction(DeductionJob),
    Proof(ProofJob),
    Trials(TrialsJob),
    SetPicture(SetPictureJob),
    StackSearch(StackSearchJob),
    Swaps(SwapsJob),
    Whereabouts(WhereaboutsJob),
    Reasons(ReasonsJob),
    Claims(ClaimsJob),
    Tries(TriesJob),
    Ranges(RangesJob),
    DistanceCurve(DistanceCurveJob),
    MeanScores(MeanScoresJob),
    Errand(ErrandJob),
    LecturePdf(LecturePdfJob),
    NextStep(NextStepJob),
    Preview(PreviewJob),
    Thumbnail(ThumbnailJob),
    Warnings(WarningsJob),
    HandoutProof(HandoutProofJob),
}

/// Does the job of this number. One that is not in the list has no reply.
pub fn dispatch(number: u8, question: &[u8], reply: Reply) {
    if let Some(job) = AnyJob::ALL.get(usize::from(number)) {
        job.serve(question, reply);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn replies(number: u8, question: &str) -> Vec<Vec<u8>> {
        let (sender, replies) = std::sync::mpsc::channel();
        dispatch(number, question.as_bytes(), Box::new(move |reply| sender.send(reply).unwrap()));
        replies.try_iter().collect()
    }

    #[test]
    fn the_number_decides_what_is_done_with_a_question() {
        let count: usize = postcard::from_bytes(&replies(CycleCountJob::NUMBER, "6")[0]).unwrap();
        let centres: Vec<crate::math::quadratic::ListedCentre> =
            postcard::from_bytes(&replies(CentresJob::NUMBER, "6")[0]).unwrap();
        assert_eq!((count, centres.len()), (5, 5));
        assert_eq!(replies(u8::MAX, "6").len(), 0);
    }
}
