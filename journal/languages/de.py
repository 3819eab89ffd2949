"""Lists the words that a GM may use in German. `en.py` explains the lists."""

# fmt: off
NAMES = {
    "session": ["Sitzung", "Spielabend", "Spielsitzung"],
    "session-folders": ["Sitzungen", "Spielabende", "Spielsitzungen", "Spielberichte", "Sitzungsprotokolle"],
    "party-folders": ["Gruppe", "Heldengruppe", "Spieler", "Spielercharaktere", "SCs"],
    "sessions": ["Sitzungen", "Spielabende"],
    "episode": ["Folge"],
    "date": ["Datum"],
    "present-keys": ["anwesend", "Anwesende", "Spieler", "Teilnehmer"],
    "absent-keys": ["abwesend", "Abwesende", "fehlt"],
    "party-papers": ["Inventar", "Beute", "Gruppenkasse", "Notizen", "Vorlage"],
    "likely-session-folders": ["Tagebuch", "Chronik", "Chroniken", "Protokolle", "Logbuch", "Folgen", "Episoden"],
    "sections": [
        "Zusammenfassung", "Überblick", "Übersicht", "Beschreibung", "Notizen", "Hintergrund", "Aussehen", "Allgemein",
        "Allgemeines", "Anwesend",
    ],
}

HABITS = {
    "xp": ["EP", "Erfahrung", "Erfahrungspunkt", "Erfahrungspunkte", "Abenteuerpunkte"],
    "totals": ["gesamt", "insgesamt", "Summe", "Gesamtsumme"],
    "beside-totals": ["Gruppe", "Sitzung"],
    "and": ["und"],
    "range": ["bis", "oder"],
    "thousands": ["."],
    "everyone": ["alle", "jeder", "Gruppe", "die Gruppe"],
    "nobody": ["niemand", "keiner", "keine"],
}

SIGNS = {
    "gm": ["SL", "Spielleiter", "Spielleiterin", "Spielleitung"],
    "gm-or-character": ["Meister", "Erzähler"],
    "phrases": [
        "{gm} Notiz", "{gm} Notizen", "{gm} Info", "{gm} Infos", "{gm} Information", "{gm} Informationen",
        "{gm} Wissen", "{gm} Hinweis", "{gm} Hinweise", "{gm} Geheimnis", "{gm} Geheimnisse", "Notizen des {gm}",
        "Notizen der {gm}", "Notizen für den {gm}", "Notizen für die {gm}", "nur für {gm}", "nur für den {gm}",
        "nur für die {gm}", "nur {gm}", "nicht für Spieler", "nicht für die Spieler", "nicht für Spieleraugen",
    ],
    "secret-words": ["geheim", "geheime", "Geheimnis", "Geheimnisse", "Geheimes", "privat"],
    "gm-words": [
        "Sitzungsvorbereitung", "Vorbereitung Sitzung", "Sitzung Vorbereitung", "für den {gm}", "für die {gm}",
    ],
    "companions": ["und", "streng", "Sitzung", "Hinweise", "Notizen", "Gerüchte", "Infos", "Informationen", "Ziele"],
    "states": ["versteckt", "verborgen", "unveröffentlicht"],
    "folders": ["Entwürfe", "Vorlagen", "Vorbereitung"],
    "state-keys": ["Sichtbarkeit", "Schlagwörter", "Typ"],
    "shown-keys": ["sichtbar", "öffentlich", "enthüllt"],
    "private-keys": ["Passwort"],
    "counted": ["Spieler", "Charaktere"],
    "yes": ["ja", "wahr"],
    "no": ["nein", "falsch"],
    "articles": ["der", "die", "das", "den", "dem", "ein", "euer", "unser"],
    "draft-keys": ["Entwurf"],
}
