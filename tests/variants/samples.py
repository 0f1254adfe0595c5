from variants.chance import commitment

RECORD = {
    "format": 1,
    "rules": {"game": "101", "twists": [], "options": {"effects": {"8": {"draw": 1}}}},
    "players": 3,
    "secret": "ab" * 32,
    "commitment": commitment(b"\xab" * 32),
    "salts": ["", "x", "7"],
    "position": {"hands": [["JH", "JS"], ["JC"], ["AD"]], "stock": ["6S"], "pile": ["9H"], "scores": [30, 10, 95]},
    "moves": [{"seat": 0, "type": "play", "card": "JH"}, {"seat": 1, "type": "play", "card": "JC"}],
    "left": [],
}
