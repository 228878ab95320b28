"""The encoder was trained on the `tokenizers` package's pieces, so ours must be the same."""

from tokenizers import Tokenizer

from confide import content
from confide.listen.encoder import MAX_TOKENS, TOKENIZER, Encoder, locate

ODD = "café naïve İ 你好 привет hi😀 a\0b x\u200by \ufffd ＡＢ a[MASK]b [SEP] “it’s”—so… 3.5mg $5"


def test_words_are_cut_as_the_encoders_own_tokenizer_cuts_them():
    theirs, ours = Tokenizer.from_file(str(locate() / TOKENIZER)), Encoder()
    theirs.no_padding()
    theirs.enable_truncation(MAX_TOKENS)
    files = content.listing("examples", "*.txt")
    words = {word for path in files for word in path.read_text("utf-8").split()}
    assert len(words) > 5_000
    texts = [*words, ODD, "", "a" * 100, "a" * 101, "a," * 10_000, "so tired " * 200]
    assert [text for text in texts if ours.tokens(text) != theirs.encode(text).ids] == []
