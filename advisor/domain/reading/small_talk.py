"""Knows a message that is nothing but a pleasantry."""

from collections.abc import Sequence

from advisor.domain.reading.result import Pleasantry
from reading.phrases import Phrases
from reading.tokens import Token

_PADDING, _NAME = "padding", "name"
# Of several in one message, the first here is answered.
_TABLE: dict[str, str] = {
    Pleasantry.HELP: """
        who|what are you, what can|do you do, what can|do you help me? with, how can|do you help me?, help me?,
        can|could|will you help me?, i need some? help, how does this|it work here, how does this work, how do you work,
        what is? your name|purpose, what is? this, are you a|an? bot|human|real|ai|robot|chatbot|person, what can i ask,
        who made|built|created you, how do i use this|you, tell me about yourself, introduce yourself,
        what is this for|about, i have a question, can i ask you? a? question|something
    """,
    Pleasantry.FAREWELL: """
        bye, goodbye, good bye|night, goodnight, see you|ya later|soon|tomorrow?, take care, later, cya, farewell, ttyl,
        thats all|it, that is all, have a good|nice|great day|one|evening, talk to you? later|soon, talk later|soon,
        tata, got to go, gotta go, i am done, im done
    """,
    Pleasantry.THANKS: """
        thanks, thank you, thankyou, thx, thanx, thnx, thnks, ty, tysm, tq, cheers, much? appreciated|obliged,
        i? really? appreciate it|that|this, helpful, useful, that|this helps|helped, good|great|nice job|work,
        for the|your|all? help|advice|time|info|information|tips|everything|that|this|suggestions, well done
    """,
    Pleasantry.GREETING: """
        hello, hi, hii, hiii, hey, heyy, helo, hlo, hallo, hellow, hiya, howdy, yo, hola, greetings, sup, what up,
        good morning|afternoon|evening|day, morning, evening, gm, how are you doing|today?, how is|are it|things going?,
        hows it going, hows things|life|everything, how do you do, nice|pleased|good to meet you, ram ram, sat sri akal,
        assalamualaikum, assalamu alaikum, are you there, anyone|anybody there|here, what is up,
        hope you are well, i am fine|good|well, im fine|good|well, how have you been, how was your day, hows your day
    """,
    Pleasantry.AGREEMENT: """
        ok, okay, okk, k, kk, okey, alright, all right, right, sure, fine, good, great, nice, cool, perfect, awesome,
        excellent, wonderful, got it, i see, understood, i understand, noted, makes sense, sounds good|great, yes, yeah,
        yep, yup, no, nope, <not, hmm, hm, will do, interesting, wow, lol, haha, no problem|worries, amazing, brilliant,
        fair enough, good to know, never mind, nevermind, sorry, i will try it|that|this, super, welcome
    """,
    _NAME: "my name is, i am, im, myself",
    _PADDING: """
        ., -, :, and, so, very, much, a lot|ton|bunch|million, many, there, sir, madam, maam, bro, friend, buddy, mate,
        dear, all, everyone, again, please, then, oh, ah, well, that, thats, this, it, is, was, really, you, too,
        ecoecho, eco echo, advisor, bot, for now, my, man, folks, team, yall, today, to you, i needed, i wanted to know
    """,
}
_PHRASES = Phrases(_TABLE)


def pleasantry_of(tokens: Sequence[Token]) -> Pleasantry | None:
    keys = [token.key for token in tokens if token.word not in (",", "?")]
    at = 0
    found: set[str | None] = set()
    while at < len(keys):
        length, meaning = _PHRASES.starting(keys, at)
        if not length:
            return None
        at += length
        if meaning == _NAME:
            is_name = 0 < len(keys[at:]) - (keys[-1] == ".") <= 1 + (keys[at - 1] == "is")
            if not (is_name and (found or keys[at - 1] == "is")):
                return None
            at, meaning = len(keys), Pleasantry.GREETING
        found.add(meaning)
    if set(keys) <= {".", "-", ":"}:
        # A thumbs-up, or a row of dots.
        return None if any(token.word == "?" for token in tokens) else Pleasantry.AGREEMENT
    return next((Pleasantry(each) for each in _TABLE if each in found and each != _PADDING), None)
