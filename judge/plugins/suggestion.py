"""What to say about a problem name that matches nothing."""

from difflib import get_close_matches

from judge.plugins.listing import Listing, name_key
from judge.text import tr


def unknown_problem(name: str, listings: list[Listing]) -> str:
    by_key = {
        name_key(known): listing
        for listing in reversed(listings)
        for known in (listing.id, *listing.aliases, *listing.title)
    }
    key = name_key(name)
    begun = [known for known in reversed(by_key) if key and known.startswith(key)]
    holding = [known for known in reversed(by_key) if len(key) > 2 and key in known]
    near = begun + get_close_matches(key, by_key, cutoff=0.65) + holding
    labels = list(dict.fromkeys(_label(by_key[known]) for known in near))[:3]
    if not labels:
        return tr(
            f"No problem '{name}'. See them all with: judge list",
            f"'{name}' 문제가 없습니다. 전체 목록: judge list",
        )
    return tr(
        f"No problem '{name}'. Did you mean {' or '.join(labels)}?",
        f"'{name}' 문제가 없습니다. 혹시 이 문제인가요? {', '.join(labels)}",
    )


def _label(listing: Listing) -> str:
    return f"{listing.id} ({listing.aliases[0]})" if listing.aliases else listing.id
