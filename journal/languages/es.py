"""Lists the words that a GM may use in Spanish. `en.py` explains the lists."""

# fmt: off
NAMES = {
    "session": ["sesión", "partida"],
    "session-folders": ["sesiones", "partidas", "diario de sesiones", "notas de sesión"],
    "party-folders": ["grupo", "jugadores", "personajes jugadores", "PJs"],
    "sessions": ["sesiones"],
    "episode": ["episodio"],
    "date": ["fecha"],
    "present-keys": ["presentes", "asistentes", "jugadores"],
    "absent-keys": ["ausente", "ausentes"],
    "party-papers": ["inventario", "botín", "notas", "plantilla"],
    "likely-session-folders": ["diario", "bitácora", "crónica", "crónicas", "episodios", "resúmenes"],
    "sections": [
        "resumen", "descripción", "notas", "trasfondo", "apariencia", "personajes", "sucesos", "preparación",
        "biografía", "historia",
    ],
}

HABITS = {
    "xp": ["PX", "PE", "experiencia", "punto de experiencia", "puntos de experiencia"],
    "totals": ["total", "totales", "suma"],
    "beside-totals": ["de", "del", "en", "grupo", "sesión"],
    "and": ["y", "e"],
    "range": ["a", "o"],
    "thousands": ["."],
    "everyone": ["todos", "todas", "grupo", "el grupo"],
    "nobody": ["nadie", "ninguno"],
}

SIGNS = {
    "gm": ["director de juego", "directora de juego"],
    "gm-or-character": ["máster", "DJ", "narrador", "director", "guardián"],
    "phrases": [
        "nota del {gm}", "notas del {gm}", "notas de {gm}", "notas de la {gm}", "notas {gm}", "nota para el {gm}",
        "notas para el {gm}", "solo {gm}", "solo para {gm}", "solo para el {gm}", "secretos del {gm}",
        "información del {gm}", "información para el {gm}", "no para jugadores", "no para los jugadores",
        "no apto para jugadores", "oculto a los jugadores",
    ],
    "secret-words": ["secreto", "secretos", "secreta", "secretas", "privado", "privadas"],
    "gm-words": ["preparación de sesión", "preparación de la sesión", "preparación sesión", "para el {gm}"],
    "companions": ["y", "sesión", "pistas", "notas", "rumores", "información", "trama"],
    "states": ["oculto", "oculta"],
    "folders": ["borradores", "plantillas"],
    "state-keys": ["estado", "visibilidad", "etiquetas", "tipo"],
    "shown-keys": ["revelado", "público"],
    "private-keys": ["contraseña"],
    "counted": ["jugadores", "personajes"],
    "yes": ["sí", "verdadero"],
    "no": ["no", "falso"],
    "articles": ["el", "la", "los", "un", "al", "del"],
    "draft-keys": ["borrador"],
}
