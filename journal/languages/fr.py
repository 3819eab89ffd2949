"""Lists the words that a GM may use in French. `en.py` explains the lists.

"Caché" and "préparation" are left out: without accents they are English words.
"""

# fmt: off
NAMES = {
    "session": ["séance", "session"],
    "session-folders": ["séances", "sessions", "comptes rendus", "résumés de séance"],
    "party-folders": ["groupe", "joueurs", "personnages joueurs", "PJ", "PJs"],
    "sessions": ["séances", "sessions"],
    "episode": ["épisode"],
    "date": ["date"],
    "present-keys": ["présents", "joueurs"],
    "absent-keys": ["absents"],
    "party-papers": ["inventaire", "butin", "modèle"],
    "likely-session-folders": ["journal de bord", "journal de campagne", "chroniques", "résumés", "parties", "CR"],
    "sections": ["résumé", "historique", "apparence", "personnages", "événements", "présents", "biographie"],
}

HABITS = {
    "xp": ["PX", "expérience", "point d'expérience", "points d'expérience"],
    "totals": ["total", "totaux", "somme"],
    "beside-totals": ["au", "de", "du", "groupe", "séance"],
    "and": ["et"],
    "range": ["à", "ou"],
    "thousands": [" "],
    "everyone": ["tous", "toutes", "tout le monde", "chacun", "groupe", "le groupe"],
    "nobody": ["personne", "aucun"],
}

SIGNS = {
    "gm": ["MJ", "maître du jeu", "maître de jeu", "meneur de jeu", "maître du donjon"],
    "gm-or-character": ["MD", "meneur", "gardien", "conteur"],
    "phrases": [
        "note du {gm}", "notes du {gm}", "notes de {gm}", "note {gm}", "notes {gm}", "note pour le {gm}",
        "notes pour le {gm}", "réservé au {gm}", "réservé {gm}", "{gm} uniquement", "{gm} seulement", "secrets du {gm}",
        "infos {gm}", "info {gm}", "pas pour les joueurs", "interdit aux joueurs", "caché aux joueurs",
    ],
    "secret-words": ["secret", "secrets", "secrètes", "privé", "privées"],
    "gm-words": [
        "préparation de séance", "préparation de la séance", "préparation séance", "préparation de session",
        "préparation de la session", "divulgâcheur", "pour le {gm}", "derrière l'écran",
    ],
    "companions": ["et", "séance", "indices", "notes", "rumeurs", "infos", "informations", "intrigue"],
    "states": ["masqué aux joueurs", "non révélé"],
    "folders": ["brouillons", "prépa"],
    "state-keys": ["statut", "visibilité", "étiquettes"],
    "shown-keys": ["révélé", "publié"],
    "private-keys": ["mot de passe"],
    "counted": ["joueurs", "personnages"],
    "yes": ["oui", "vrai"],
    "no": ["non", "faux"],
    "articles": ["le", "la", "les", "un", "du", "au", "votre", "notre"],
    "draft-keys": ["brouillon"],
}
