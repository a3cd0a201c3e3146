//! The instrument must be able to fail: the corpus has the promised shape, and each defect loses its own line.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::LazyLock;

use serde_json::Value as Json;
use understudy_bench::case::Case;
use understudy_bench::lines::Line;
use understudy_bench::observation::{Finding, Observation};
use understudy_bench::provider::Provider;
use understudy_bench::reference::{self, Masker, NaiveRegex, Passthrough};
use understudy_bench::runner::Runner;
use understudy_bench::{Policy, corpus};

static CORPUS: LazyLock<Vec<Case>> = LazyLock::new(|| corpus::generate(corpus::SEED).unwrap());

fn play(masker: impl Masker, cases: &[Case]) -> Vec<Observation> {
    let provider = Provider::start("127.0.0.1:0".parse().unwrap()).unwrap();
    let gateway = reference::start(masker, &provider.url()).unwrap();
    let runner = Runner::connect(&provider, &gateway.base_url(), "key", "model").unwrap();
    let played = runner.play(cases, 2, |_| ()).unwrap();
    assert_eq!(played.failures, [""; 0]);
    played.observations
}

fn share(test: impl Fn(&Case) -> bool) -> f64 {
    CORPUS.iter().filter(|case| test(case)).count() as f64 / CORPUS.len() as f64
}

#[test]
fn the_corpus_reproduces_from_its_seed_alone() {
    assert_eq!(corpus::digest(&CORPUS).unwrap(), corpus::DIGEST);
    assert_ne!(corpus::digest(&corpus::generate(corpus::SEED + 1).unwrap()).unwrap(), corpus::DIGEST);
}

#[test]
fn offsets_match_and_every_case_has_a_look_alike() {
    for case in CORPUS.iter() {
        assert!(!case.negatives.is_empty(), "{}", case.id);
        for span in case.pii.iter().map(|value| &value.span).chain(case.negatives.iter().map(|other| &other.span)) {
            let text: String = case.text(span.turn).chars().take(span.end).skip(span.start).collect();
            assert_eq!(text, span.value, "{}", case.id);
        }
    }
}

#[test]
fn the_corpus_is_balanced() {
    assert!(CORPUS.len() >= 1000);
    assert!(share(|case| case.hard) <= 0.5);
    for register in ["clean", "chat", "sloppy"] {
        assert!(share(|case| case.register == register) >= 0.2, "{register}");
    }
    for language in ["ru", "en", "zh"] {
        let cases = || CORPUS.iter().filter(|case| case.language().code() == language);
        assert_eq!(cases().map(|case| &case.family).collect::<BTreeSet<_>>().len(), 9, "{language}");
        let tiers: BTreeSet<_> = cases().flat_map(|case| &case.pii).filter_map(|value| value.tier.as_deref()).collect();
        assert_eq!(tiers, corpus::TIERS.into(), "{language}");
    }
}

#[test]
fn a_passthrough_delivers_every_value_and_hides_none() {
    let observations = play(Passthrough, &CORPUS);
    let rate = |line: Line| line.tally(&observations).rate();
    assert_eq!([Line::Leak, Line::EndToEnd].map(rate), [Some(1.0); 2]);
    assert_eq!([Line::Coverage, Line::Overmask].map(rate), [Some(0.0); 2]);
    assert_eq!(rate(Line::RoundTrip), None);
}

#[test]
fn a_naive_regex_marks_every_case_not_declared_hard() {
    let easy: Vec<_> = CORPUS.iter().filter(|case| !case.hard).cloned().collect();
    let observations = play(NaiveRegex, &easy);
    let hidden = observations.iter().filter(|one| matches!(&one.finding, Finding::Value(fate) if !fate.leaked));
    let marked: BTreeSet<_> = hidden.filter_map(|one| one.id.split('/').next()).collect();
    let missed: Vec<_> = easy.iter().map(|case| case.id.as_str()).filter(|id| !marked.contains(id)).collect();
    assert_eq!(missed, [""; 0]);
}

#[derive(Clone, Copy, PartialEq)]
enum Defect {
    None,
    NoRestoring,
    HalfAName,
    MasksEverything,
    NewStandInEachTurn,
    OneStandInForAll,
}

/// A gateway that is told where the values are, so that its one defect is all that is wrong with it.
struct Oracle {
    defect: Defect,
    spans: HashMap<String, Vec<Range<usize>>>,
}

impl Masker for Oracle {
    fn find(&self, text: &str, _: &Json) -> Vec<Range<usize>> {
        let whole = (self.defect == Defect::MasksEverything).then_some(0..text.len());
        whole.map_or_else(|| self.spans.get(text).cloned().unwrap_or_default(), |whole| vec![whole])
    }

    fn token(&self, value: &str, request: &Json) -> String {
        match self.defect {
            Defect::NewStandInEachTurn => Passthrough.token(&format!("{value}{}", request["messages"]), request),
            Defect::OneStandInForAll => "<PII>".to_owned(),
            _ => Passthrough.token(value, request),
        }
    }

    fn restores(&self) -> bool {
        self.defect != Defect::NoRestoring
    }
}

/// The lines that are not flawless for an oracle with this defect.
fn lines_lost(defect: Defect) -> Vec<Line> {
    // A token can be neither respelled nor matched to another spelling, so only copies of one spelling are played.
    let one_spelling = |case: &&Case| {
        let key = |at: usize| (&case.pii[at].label, &case.pii[at].identity);
        let respelled = |a, b| key(a) == key(b) && case.pii[a].span.value != case.pii[b].span.value;
        !(0..case.pii.len()).any(|a| (0..a).any(|b| respelled(a, b)))
    };
    let of_two_people =
        CORPUS.iter().filter(|case| case.pii.iter().any(|value| value.identity != case.pii[0].identity));
    let cases: Vec<Case> = CORPUS.iter().step_by(7).chain(of_two_people).filter(one_spelling).cloned().collect();
    let mut spans: HashMap<String, Vec<Range<usize>>> = HashMap::new();
    for (case, value) in cases.iter().flat_map(|case| case.pii.iter().map(move |value| (case, value))) {
        let text = case.text(value.span.turn);
        let mut bytes = value.span.bytes_in(text).unwrap();
        if defect == Defect::HalfAName && value.label == "NAME" {
            bytes.end = value.span.value.find(' ').map_or(bytes.end, |space| bytes.start + space);
        }
        let of_text = spans.entry(text.to_owned()).or_default();
        if !of_text.contains(&bytes) {
            of_text.push(bytes);
        }
    }
    let observations = play(Oracle { defect, spans }, &cases);
    let lines = [Line::Leak, Line::Coverage, COPY, Line::Overmask, Line::Consistency, Line::Stability];
    let flawless = |line: &Line| line.tally(&observations).rate().unwrap() == f64::from(!line.lower_is_better());
    lines.into_iter().filter(|line| !flawless(line)).collect()
}

const COPY: Line = Line::Under(Policy::Copy, None);

#[test]
fn a_sound_gateway_loses_no_line() {
    assert_eq!(lines_lost(Defect::None), []);
}

#[test]
fn no_restoring_loses_the_round_trip() {
    assert_eq!(lines_lost(Defect::NoRestoring), [COPY]);
}

#[test]
fn half_a_name_loses_coverage() {
    assert_eq!(lines_lost(Defect::HalfAName), [Line::Coverage]);
}

#[test]
fn masking_everything_loses_overmask_and_leaks_nothing() {
    let lost = lines_lost(Defect::MasksEverything);
    assert!(lost.contains(&Line::Overmask) && !lost.contains(&Line::Leak), "{lost:?}");
}

#[test]
fn a_new_stand_in_each_turn_loses_stability() {
    assert_eq!(lines_lost(Defect::NewStandInEachTurn), [Line::Stability]);
}

#[test]
fn one_stand_in_for_all_loses_consistency() {
    assert!(lines_lost(Defect::OneStandInForAll).contains(&Line::Consistency));
}
