"""Lists the words that a GM may use in Italian. `en.py` explains the lists."""

# fmt: off
NAMES = {
    "session": ["sessione"],
    "session-folders": ["sessioni", "diario delle sessioni", "resoconti"],
    "party-folders": ["gruppo", "giocatori", "personaggi giocanti", "PG"],
    "sessions": ["sessioni"],
    "episode": ["episodio", "puntata"],
    "date": ["data"],
    "present-keys": ["presenti", "giocatori", "partecipanti"],
    "absent-keys": ["assente", "assenti"],
    "party-papers": ["inventario", "bottino", "appunti", "modello"],
    "likely-session-folders": ["diario", "cronache", "episodi", "riassunti"],
    "sections": [
        "riassunto", "riepilogo", "descrizione", "note", "appunti", "aspetto", "personaggi", "eventi", "biografia",
        "storia",
    ],
}

HABITS = {
    "xp": ["PE", "PX", "esperienza", "punto esperienza", "punti esperienza"],
    "totals": ["totale", "totali", "somma"],
    "beside-totals": ["del", "in", "gruppo", "sessione"],
    "and": ["e", "ed"],
    "range": ["a", "o"],
    "thousands": ["."],
    "everyone": ["tutti", "tutte", "gruppo", "il gruppo"],
    "nobody": ["nessuno"],
}

SIGNS = {
    "gm": ["master di gioco"],
    "gm-or-character": ["master", "narratore", "custode"],
    "phrases": [
        "nota del {gm}", "note del {gm}", "nota per il {gm}", "note per il {gm}", "appunti del {gm}",
        "solo per il {gm}", "solo per {gm}", "segreti del {gm}", "riservato al {gm}", "informazioni per il {gm}",
        "non per i giocatori", "vietato ai giocatori", "nascosto ai giocatori",
    ],
    "secret-words": ["segreto", "segreti", "note segrete", "privato"],
    "gm-words": ["preparazione sessione", "preparazione della sessione", "per il {gm}", "dietro lo schermo"],
    "companions": ["e", "sessione", "indizi", "note", "appunti", "dicerie", "informazioni", "trama"],
    "states": ["nascosto", "nascosta"],
    "folders": ["bozze"],
    "state-keys": ["stato", "visibilità", "etichette", "tipo"],
    "shown-keys": ["visibile", "rivelato", "pubblico"],
    "private-keys": [],
    "counted": ["giocatori", "personaggi"],
    "yes": ["sì", "vero"],
    "no": ["no", "falso"],
    "articles": ["il", "lo", "la", "un", "al", "del"],
    "draft-keys": ["bozza"],
}
