"""Sets out advice as a reply, with the words and sources that it rests on."""

from collections.abc import Collection

from advisor.domain import phrasing, replies, triggers
from advisor.domain.advice import Advice, Recommendation
from advisor.domain.chains import Chain, as_tree
from advisor.domain.dialogue import State
from advisor.domain.facts import Land
from advisor.domain.knowledge import Knowledge, Limit, Severity
from advisor.domain.rewording import Wordings, digest
from wording.messages import Message, joined, message

MOST_TO_MEASURE = 3
MOST_WORTH_KNOWING = 5


def known_reply(state: State) -> replies.Known:
    return replies.Known(facts=dict(state.land.values), not_known=sorted(state.land.not_known), asks_for=state.pending)


def advice_reply(advice: Advice, land: Land, knowledge: Knowledge, reworded: Wordings) -> replies.Advice:
    helped = {chain.end for each in advice.recommendations for chain in each.chains}
    return replies.Advice(
        recommendations=[_action(each, advice, land, knowledge, reworded) for each in advice.recommendations],
        problems=[
            replies.Problem(metric=key, problem=knowledge.metrics[key].problem, is_helped=key in helped)
            for key in advice.problems
        ],
        ruled_out=[
            replies.RuledOut(**dict(each), relationship=each.key, text=limit.text, source=_source_of(limit, knowledge))
            for each, limit in advice.ruled_out
        ],
        worth_knowing=list(advice.worth_knowing[:MOST_WORTH_KNOWING]),
    )


def source(key: str, knowledge: Knowledge) -> replies.Finding:
    finding = knowledge.findings[key]
    document = knowledge.documents[finding.document]
    return replies.Finding(
        document=document.key,
        name=document.short_name,
        citation=document.citation,
        url=document.url or None,
        licence=document.licence,
        section=finding.section or None,
        page=finding.page,
        finding=finding.key,
        restatement=finding.text,
        is_model_written=finding.is_model_written,
        read_in=finding.read_in,
    )


def _action(
    item: Recommendation, advice: Advice, land: Land, knowledge: Knowledge, reworded: Wordings
) -> replies.Action:
    own, metrics, theirs = item.relationship, knowledge.metrics, reworded.get(digest(item.relationship))
    sources = [source(key, knowledge) for key in own.cited]
    to_measure = ([key for key in own.moves if key in advice.problems] or own.moves)[:MOST_TO_MEASURE]
    return replies.Action(
        **own.model_dump(include={"practice", "theme", "title", "effect", "time_horizon", "trade_off"}),
        action=theirs["action"] if theirs else own.action,
        mechanism=theirs["mechanism"] if theirs else own.mechanism,
        relationship=own.key,
        start_here=item in advice.first_steps,
        because=phrasing.described(triggers.deciding_facts(triggers.parse(own.when), land), land),
        worded_by_model=bool(theirs),
        own_action=own.action if theirs else "",
        own_mechanism=own.mechanism if theirs else "",
        metrics=list(own.moves),
        helps=[chain.end for chain in item.chains],
        chains=[_chain(chain, advice.problems, knowledge) for chain in item.chains],
        tree=[
            replies.Branch(words=metrics[key].improved, depth=len(above), is_problem=key in advice.problems)
            for *above, key in as_tree(own.moves, item.chains)
        ],
        confidence=item.confidence.level,
        confidence_reason=item.confidence.reason,
        sources=sources,
        citations=[_citation(*place) for place in dict.fromkeys((s.name, s.section, s.page) for s in sources)],
        may_harm=item.may_harm,
        cautions=[*(each.limit.text for each in item.cautions), own.trade_off],
        limits=[
            replies.Limit(
                text=each.limit.text,
                source=_source_of(each.limit, knowledge),
                is_warning=item.may_harm and each.limit.severity == Severity.HARM,
                is_certain=each.is_certain,
            )
            for each in item.cautions
        ],
        measure=[replies.Measure(metric=key, name=metrics[key].name, how=metrics[key].measure) for key in to_measure],
        planting=replies.ToPlant(query=own.plant_query, mix=own.mix) if own.plant_query else None,
    )


def _citation(name: str, section: str | None, page: int | None) -> Message:
    at = message("advice.page", "p.\u00a0{page}", page=str(page)) if page else None
    return joined([part for part in (name, section, at) if part], "comma")


def _source_of(limit: Limit, knowledge: Knowledge) -> replies.Finding | None:
    return source(limit.finding, knowledge) if limit.finding else None


def _chain(chain: Chain, problems: Collection[str], knowledge: Knowledge) -> replies.Chain:
    return replies.Chain(
        steps=[
            replies.Step(metric=key, words=knowledge.metrics[key].improved, is_problem=key in problems)
            for key in chain.metrics
        ],
        sources=[source(link.finding, knowledge) for link in chain.links],
    )
