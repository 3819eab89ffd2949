"""Lists the words that a GM may use in Portuguese. `en.py` explains the lists."""

# fmt: off
NAMES = {
    "session": ["sessão"],
    "session-folders": ["sessões", "diário de sessões", "notas de sessão", "resumos"],
    "party-folders": ["grupo", "jogadores", "personagens jogadores", "PJs"],
    "sessions": ["sessões"],
    "episode": ["episódio"],
    "date": ["data"],
    "present-keys": ["presentes", "jogadores", "participantes"],
    "absent-keys": ["ausente", "ausentes"],
    "party-papers": ["inventário", "espólio", "anotações", "modelo"],
    "likely-session-folders": ["diário", "crônicas", "episódios", "relatos"],
    "sections": [
        "resumo", "descrição", "anotações", "aparência", "personagens", "acontecimentos", "biografia", "história",
    ],
}

HABITS = {
    "xp": ["PX", "PE", "experiência", "ponto de experiência", "pontos de experiência"],
    "totals": ["total", "totais", "soma"],
    "beside-totals": ["de", "do", "no", "grupo", "sessão"],
    "and": ["e"],
    "range": ["a", "ou"],
    "thousands": ["."],
    "everyone": ["todos", "todas", "grupo", "o grupo"],
    "nobody": ["ninguém", "nenhum"],
}

SIGNS = {
    "gm": ["mestre de jogo", "mestre do jogo"],
    "gm-or-character": ["mestre", "narrador", "guardião"],
    "phrases": [
        "nota do {gm}", "notas do {gm}", "anotações do {gm}", "nota para o {gm}", "notas para o {gm}", "só para o {gm}",
        "apenas para o {gm}", "somente para o {gm}", "apenas {gm}", "somente {gm}", "segredos do {gm}",
        "informações do {gm}", "não para jogadores", "não para os jogadores", "proibido para jogadores",
        "oculto dos jogadores",
    ],
    "secret-words": ["segredo", "segredos", "secreto", "secretas", "privado"],
    "gm-words": ["preparação da sessão", "preparação de sessão", "preparação sessão", "para o {gm}"],
    "companions": ["e", "sessão", "pistas", "notas", "anotações", "rumores", "informações", "trama"],
    "states": ["oculto", "escondido"],
    "folders": ["rascunhos"],
    "state-keys": ["estado", "visibilidade", "etiquetas", "tipo"],
    "shown-keys": ["visível", "revelado", "público"],
    "private-keys": ["senha"],
    "counted": ["jogadores", "personagens"],
    "yes": ["sim", "verdadeiro"],
    "no": ["não", "falso"],
    "articles": ["o", "a", "os", "um", "ao", "do"],
    "draft-keys": ["rascunho"],
}
