"""Serves Presidio's analyzer and anonymizer over HTTP, as LiteLLM's guardrail expects them.

A guardrail names one language, but the corpus has three. So that Presidio is met at its best, this service picks
the spaCy model by the script of each text and accepts phone numbers of every region in the corpus.
"""

# Its packages are installed by litellm.sh, not with those of the tests.
# mypy: disable-error-code="import-not-found"

import argparse
import functools
import re
from pathlib import Path
from typing import Any

import spacy
import uvicorn
from fastapi import FastAPI
from presidio_analyzer import AnalyzerEngine, RecognizerRegistry
from presidio_analyzer import predefined_recognizers as recognizers
from presidio_analyzer.nlp_engine import NerModelConfiguration, NlpEngineProvider, SpacyNlpEngine
from presidio_anonymizer import AnonymizerEngine
from presidio_anonymizer.services.app_entities_convertor import AppEntitiesConvertor

MODELS = {"en": "en_core_web_lg", "ru": "ru_core_news_lg", "zh": "zh_core_web_md"}
# Entities do not depend on these, and the Russian lemmatizer needs a library that Python 3.11 cannot run.
UNUSED_PIPES = {"en": ["parser"], "ru": ["parser", "lemmatizer"], "zh": ["parser"]}


def language_of(text: str) -> str:
    if re.search("[\u4e00-\u9fff]", text):
        return "zh"
    return "ru" if re.search("[\u0400-\u04ff]", text) else "en"


def build_analyzer(models: Path) -> AnalyzerEngine:
    defaults = NlpEngineProvider().nlp_configuration["ner_model_configuration"]
    engine = SpacyNlpEngine(ner_model_configuration=NerModelConfiguration.from_dict(defaults))
    engine.nlp = {
        language: spacy.load(next(models.glob(f"*/{name}/{name}-*")), exclude=UNUSED_PIPES[language])
        for language, name in MODELS.items()
    }
    registry = RecognizerRegistry(supported_languages=list(MODELS))
    registry.load_predefined_recognizers(languages=list(MODELS), nlp_engine=engine)
    registry.remove_recognizer("PhoneRecognizer")
    registry.remove_recognizer("CreditCardRecognizer")
    for language in MODELS:
        # Leniency 0, because the corpus takes its numbers from ranges that are not in service. See is_plausible.
        phones = recognizers.PhoneRecognizer(
            supported_language=language, supported_regions=("US", "GB", "RU", "CN"), leniency=0
        )
        registry.add_recognizer(phones)
        registry.add_recognizer(recognizers.CreditCardRecognizer(supported_language=language))
    return AnalyzerEngine(registry=registry, nlp_engine=engine, supported_languages=list(MODELS))


def is_plausible(finding: Any, text: str) -> bool:
    """At leniency 0 any four digits are a phone number, which Presidio's own default would not claim."""
    digits = sum(map(str.isdigit, text[finding.start : finding.end]))
    return finding.entity_type != "PHONE_NUMBER" or digits >= 10


def build_app(analyzer: AnalyzerEngine, cache_size: int) -> FastAPI:
    app = FastAPI()
    anonymizer = AnonymizerEngine()

    @functools.lru_cache(maxsize=cache_size)
    def findings(text: str) -> list[dict[str, Any]]:
        found = analyzer.analyze(text=text, language=language_of(text))
        # LiteLLM garbles the text when findings overlap, so only the strongest of them is reported.
        kept: list[Any] = []
        for one in sorted(found, key=lambda one: (-one.score, one.start - one.end)):
            if is_plausible(one, text) and not any(one.intersects(other) for other in kept):
                kept.append(one)
        return [
            {"entity_type": one.entity_type, "start": one.start, "end": one.end, "score": one.score} for one in kept
        ]

    async def analyze(request: dict[str, Any]) -> Any:
        return findings(request["text"])

    async def anonymize(request: dict[str, Any]) -> Any:
        results = AppEntitiesConvertor.analyzer_results_from_json(request["analyzer_results"])
        masked = anonymizer.anonymize(text=request["text"], analyzer_results=results)
        return {"text": masked.text, "items": [item.to_dict() for item in masked.items]}

    app.add_api_route("/analyze", analyze, methods=["POST"])
    app.add_api_route("/anonymize", anonymize, methods=["POST"])
    return app


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--models", type=Path, required=True, help="the folder that holds a conda prefix for each model"
    )
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--cache", type=int, default=0, help="texts whose findings are remembered")
    args = parser.parse_args()
    app = build_app(build_analyzer(args.models), args.cache)
    uvicorn.run(app, host="127.0.0.1", port=args.port, log_level="warning")


if __name__ == "__main__":
    main()
