"""A PDF's objects, as pypdf reads them."""

from pypdf.generic import ArrayObject, DictionaryObject


def objects_in(pdf):
    """Every dictionary and stream that the catalogue of a reader or a writer leads to, each once."""
    found, waiting = {}, [pdf.root_object]
    while waiting:
        each = waiting.pop().get_object()
        if isinstance(each, DictionaryObject | ArrayObject) and id(each) not in found:
            found[id(each)] = each
            waiting += each.values() if isinstance(each, DictionaryObject) else each
    return [each for each in found.values() if isinstance(each, DictionaryObject)]
