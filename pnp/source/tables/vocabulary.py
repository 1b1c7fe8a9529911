"""Headers in other languages and from other tools. They are written in lower case, without accents."""

GUESSED = {
    "name": """nom nombre nome naam navn namn nimi nazwa nazev nev isim nama ten titre titel titulo titolo tytul
        kartenname bezeichnung название имя назва όνομα 名前 カード名 이름 카드명 카드이름""",
    "text": """texte texto testo tekst kartentext regeltext effet effets efecto efectos efeito efeitos effetto effekt
        efekt descripcion descricao descrizione beschreibung beschrijving omschrijving beskrivning beskrivelse kuvaus
        opis popis leiras aciklama deskripsi habilidad habilidade abilita capacite fahigkeit regle regles regla reglas
        content contents contenu contenido inhalt prompt instruction instructions oracletext
        описание текст эффект опис 効果 説明 テキスト 효과 설명""",
    "copies": """anzahl stuckzahl kartenanzahl kopien exemplare cantidad copias ejemplares quantidade qtd qtde cant
        quantite qte exemplaires quantita copie aantal antal maara ilosc sztuk pocet darab adet jumlah soluong
        howmany количество колво кількість 枚数 수량 매수 장수 牌數 卡數 牌数""",
    "art": """bild abbildung imagen imagem immagine ilustracion ilustracao illustrazione afbeelding obraz obrazek kuva
        foto gambar emoji картинка изображение рисунок 画像 イラスト 이미지 그림""",
    "cost": "kosten cout coste costo custo koszt стоимость コスト 비용",
    "type": "typ tipo kartentyp тип タイプ 종류",
    "flavour": "flavortexte ambiance ambientacion zitat フレーバー",
    "front": """front frontside fronttext frontimage question term word vorderseite frage begriff wort recto mot terme
        frente anverso pregunta pergunta palabra palavra termino domanda fronte parola vraag pytanie вопрос слово
        正面 問題 题目 題目 问题 單字 单词 詞彙 単語 表 앞면 질문 단어""",
    "back": """back backside backtext backimage answer definition meaning translation ruckseite antwort bedeutung
        ubersetzung verso reponse traduction reverso dorso respuesta resposta definicion significado traduccion risposta
        retro antwoord odpowiedz ответ перевод 背面 答案 定義 定义 意思 解釋 翻譯 翻译 答え 意味 裏 뒷면 정답 뜻""",
}
ONE_CARD = "card carte carta karte karty kaart"
CARDS = "cards cartes cartas karten kart kaarten карт"
DECK = "deck set pack box game print total mazo baralho paquet jeu mazzo stapel talii колоде"
SMALL_WORDS = "the of in per to de del da do du la le di der im en no na nel dans w в"
NUMBER = "# number num no nr n nb nombre numero zahl liczba amount"
MAYBE_COPIES = (
    "# number num n x nb nombre numero zahl menge liczba cards frequency freq times repeat repeats duplicates"
)
BOOKKEEPING = """id uid uuid guid key slug code note notes comment comments todo status author artist illustrator
    credit credits url link source version notiz notizen notas commentaire 備註 备注 編號 编号"""
OTHER_HEADERS = """item event location place monster enemy hero character spell weapon token quest goal outcome result
    reward penalty price weight turns duration level points value range damage speed rarity category"""
TOTALS = """total totals sum subtotal grandtotal totalcards summe gesamt totale totaal totaux suma razem итого всего
    合計 總計 總數 小計 合计 总计 总数 합계"""
LANGUAGES = {
    "en": "eng english 英文 英",
    "zh-TW": "zh tw chinese cht 中文 繁中 中",
    "zh-CN": "cn chs",
    "ja": "jp",
}
