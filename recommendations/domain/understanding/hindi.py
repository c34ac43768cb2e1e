"""Common Hindi, in both scripts, as the English phrase or the cue that it stands for."""

from recommendations.domain.understanding.cues import Cue
from recommendations.domain.understanding.users import HINDI_USERS

_OF = "ka|ki|ke|का|की|के"
_NOT = "nahi|nahin|nhi|nai|na|नहीं|नही|न|ना"
_WATER = "pani|paani|पानी"
_SHADE = "chhaya|chaya|chhaaya|chaaya|chhaon|chhaanv|chhanv|chaon|chhav|छाया|छांव|छाँव|छाव"
_SUN = "dhoop|dhup|धूप"
_SOIL = "mitti|matti|miti|zameen|jameen|zamin|jamin|मिट्टी|ज़मीन|भूमि"
_MORE = "se|से zyada|jyada|uncha|bada|upar|ज़्यादा|ऊंचा|बड़ा|अधिक|ऊपर"
_MEANS = "intezam|sadhan|suvidha|zarurat|jarurat|zaroorat|इंतज़ाम|साधन|सुविधा|ज़रूरत"
_LEAVES = "patte|patta|pattiyan|पत्ते|पत्तियां"
_FALL = "jhade|jhadte|jhadne|gire|girte|girne|झड़ें|झड़े|झड़ते|झड़ने|गिरें|गिरे|गिरते|गिरने"
_STANDS = "bharta|bhar|bhara|jama|rukta|khada|भरता|भर|भरा|जमा|रुकता|खड़ा"
_THAT = "wala|wali|wale|vala|vali|vale|waala|waali|waale|वाला|वाली|वाले"

HINDI: dict[str | Cue, str] = {
    **HINDI_USERS,  # type: ignore[dict-item]
    "tree": "ped, pedh, pedon, vriksh, vruksh, darakht, पेड़, पेड़ों, वृक्ष, वृक्षों, दरख्त",
    "shrub": "jhadi, jhaadi, jhari, jhadiyan, jhadiya, झाड़ी, झाड़ियां, झाड़ियों",
    "climber": f"lata, latayen, लता, लताएं, बेलें, chadhne|चढ़ने {_THAT} bel|बेल?",
    "grass": "ghas, ghaas, घास",
    "plant": "paudha, paudhe, podha, podhe, poudha, poudhe, paudhon, पौधा, पौधे, पौधों, ped|पेड़ paudhe|पौधे",
    "medicinal": """
        aushadhi, aushadhiya, dawai, jadi buti|booti, nuskhe, nuskhon, नुस्खे, नुस्खों, औषधि, औषधीय, दवा, दवाई,
        जड़ी बूटी|बूटियां, आयुर्वेदिक
    """,
    "flowers": "phool, phul, phoolon, phoolo, phooldar, khilne, फूल, फूलों, फूलदार, खिलने, खिले",
    "fruit": "phal, fal, phalon, phaldar, faldar, फल, फलों, फलदार",
    "to shade": f"""
        {_SHADE} dene|de|deta|deti|देने|दे|देता|देती|dar|दार, chhayadar, chayadar, chhayadaar, छायादार,
        ghani|घनी {_SHADE}, {_SHADE} ke|के liye|लिए
    """,
    "shade": _SHADE,
    "shady": f"{_SHADE} me|mein|में, {_SHADE} {_THAT} jagah|जगह|balcony|बालकनी, kam|कम {_SUN}, {_SUN} {_NOT}|kam|कम",
    "sunny": _SUN,
    "evergreen": f"""
        sadabahar, sadabahaar, सदाबहार, hamesha|हमेशा hara|hari|हरा|हरी, saal|sal|साल bhar|भर hara|hari|हरा|हरी,
        {_LEAVES} {_NOT} {_FALL}, {_LEAVES} {_FALL} {_NOT}
    """,
    "fast growing": "jaldi|tezi|teji|जल्दी|तेज़ी se|से? badhne|badhe|ugne|बढ़ने|बढ़े|उगने?, tez|tej|तेज़ badhne|बढ़ने",
    "fragrant": """
        khushbu, khushboo, khusbu, khushbudar, khushboodar, sugandh, sugandhit, mahak, खुशबू, खुशबूदार, सुगंध, सुगंधित,
        महक
    """,
    "thorns": """
        kante, kaante, kanta, kaanta, kanton, kaanton, kaanto, kanto, kantedar, kaantedar, katedar, kantili, कांटे,
        कांटा, कांटों, कांटेदार, कंटीली, कंटीला, कंटीले
    """,
    "poisonous": """
        zehrila, zehreela, jahrila, jehrila, zahrila, zehrili, zehrile, zeher, zehar, jahar, ज़हरीला, ज़हरीली, ज़हरीले,
        ज़हर, विषैला, विषैले
    """,
    "fodder": "chaara, chaare, चारा, चारे",
    "timber": "lakdi, lakadi, imarati, लकड़ी, इमारती",
    "firewood": "indhan, jalau lakdi?, ईंधन, जलाऊ लकड़ी?",
    "hedge": "baad, baadh, बाड़, हेज",
    "birds": """
        chidiya, chidiyon, chidiyan, pakshi, pakshiyon, panchhi, चिड़िया, चिड़ियों, चिड़ियां, पक्षी, पक्षियों, पंछी
    """,
    "butterflies": "titli, titliyan, titliyon, तितली, तितलियां, तितलियों",
    "bees": "madhumakkhi, madhumakhi, मधुमक्खी, मधुमक्खियों, मधुमक्खियां",
    "mosquito": "machhar, machchar, मच्छर",
    "pots": "gamla, gamle, gamlon, gamlo, गमला, गमले, गमलों",
    "terrace": "chhat, छत",
    "balcony": "बालकनी",
    "garden": "bagicha, bagiche, bageeche, bagh, aangan, angan, बगीचा, बगीचे, बाग, आंगन",
    "farm": "khet, खेत, खेतों",
    "house": "ghar, घर",
    "wall": "deewar, diwar, दीवार",
    "roadside": "sadak|सड़क kinare|किनारे?",
    "power lines": f"bijli|बिजली {_OF}? taar|tar|taaron|line|तार|तारों|लाइन",
    "little water": f"kam|कम {_WATER}, {_WATER} {_OF}? kami|kam|कमी|कम, sukha, sookha, सूखा",
    "dry": "sukhi, sookhi, sukhe, sookhe, सूखी, सूखे, रेगिस्तान",
    "no water": f"""
        bina|बिना {_WATER}|sinchai|सिंचाई, {_WATER}|sinchai|सिंचाई {_NOT}, {_WATER} ke|के bina|बिना,
        {_WATER} dene|देने? {_OF} koi|कोई? {_MEANS} {_NOT}
    """,
    "irrigation": "sinchai, सिंचाई",
    "waterlogged": f"""
        {_WATER} {_STANDS}, jalbharav, daldal, daldali, जलभराव, दलदल, दलदली, बाढ़
    """,
    "well drained": f"{_WATER} {_NOT} {_STANDS}",
    "wet": "geeli, gili, keechad, kichad, गीली, कीचड़",
    "salty": f"khara|khari|khaara|khare|खारा|खारी|खारे {_WATER}|{_SOIL}, namkeen, नमकीन, लवणीय",
    "usar": "oosar, ऊसर, क्षारीय",
    "barren": "banjar, बंजर",
    "clay": f"kali|kaali|chikni|काली|चिकनी {_SOIL}",
    "red soil": f"lal|laal|लाल {_SOIL}",
    "loam": "domat, दोमट",
    "sandy": "retili, retila, balui, रेतीली, रेतीला, बलुई, रेत",
    "rocky": "pathrili, pathreeli, पथरीली",
    "erosion": f"katav, kataav, कटाव, {_SOIL}|रेत ko|को? pakad|pakadne|bandhne|beh|पकड़|पकड़ने|बांधने|बह",
    "slope": "dhalan, dhalaan, ढलान",
    "groundcover": f"lawn|लॉन ki|की jagah|जगह, {_SOIL} pe|par|पर failne|phailne|फैलने",
    "boundary": "medh, मेड़",
    "nilgai": "नीलगाय",
    "year": "saal, साल",
    "intruders": "ghus, घुस",
    "sacred": "पूजा, पवित्र",
    "small": "chhota, chota, chhote, chote, chhoti, choti, छोटा, छोटे, छोटी",
    "large": "bada, bade, badi, बड़ा, बड़े, बड़ी",
    "tall": "uncha, ooncha, unche, unchi, lamba, lambe, ऊंचा, ऊंचे, ऊंची, लंबा, लंबे",
    "height": "unchai, oonchai, ऊंचाई",
    "wide": "chauda, chaudi, चौड़ा, चौड़ी",
    "red": "laal, लाल",
    "yellow": "peela, peele, peeli, पीला, पीले, पीली",
    "white": "safed, सफ़ेद",
    "pink": "gulabi, गुलाबी",
    "blue": "neela, neele, नीला, नीले",
    "purple": "baingani, बैंगनी",
    "orange": "narangi, kesariya, नारंगी, केसरिया",
    "winter": "sardi, sardiyon, सर्दी, सर्दियों",
    "summer": "garmi, garmiyon, गर्मी, गर्मियों",
    "monsoon": "barsat, barsaat, baarish, barish, बरसात, बारिश, मानसून",
    "all year": "saal|साल bhar|भर, barahmasi, बारहमासी",
    "feet": "फीट, फुट, फ़िट",
    "m": "मीटर",
    "or less": f"se|से kam|कम|chhota|chota|छोटा|छोटे|niche|neeche|नीचे, तक, {_MORE} {_NOT}",
    "or more": _MORE,
    "away": "दूर, ki|की doori|duri|दूरी",
    "about": "lagbhag, kareeb, लगभग, करीब",
    "and": "aur, और, तथा",
    "or": "या",
    "but": "lekin, magar, लेकिन, मगर",
    "non": "bina, bagair, बिना, बगैर",
    "safe": "surakshit, nuksan, nuksaan, सुरक्षित, नुकसान",
    "my": "mera, meri, hamara, hamare, hamari, मेरा, मेरी, मेरे, हमारा, हमारे, हमारी",
    "native": "desi, deshi, देसी, देशी",
    Cue.NOT_AFTER: """
        nahi, nahin, nhi, नहीं, नही, न, ना, मत, rahit, रहित, chhodkar, छोड़कर,
        ke|के bina|bagair|alawa|alava|siwa|sivay|बिना|बगैर|अलावा|सिवा|सिवाय
    """,
    Cue.WISH_AFTER: "ho|हो|हों to|toh|तो accha|achha|acha|behtar|अच्छा|बेहतर",
    Cue.THERE_AFTER: "ke|के paas|pas|bagal|beech|पास|बगल|बीच",
    Cue.UNDER_AFTER: "ke|के neeche|niche|नीचे",
    Cue.FAILED_AFTER: """
        mar|sukh|sookh|gal|jal|मर|सूख|गल|जल gaya|gaye|gayi|jata|jate|गया|गए|गई|जाता|जाते, pehle|पहले se|से
    """,
    Cue.PLANT: "bolte, bolti, kehte, kahte, कहते, बोलते",
    Cue.LIKE_AFTER: "jaisa, jaise, jaisi, जैसा, जैसे, जैसी, ki|की jagah|tarah|जगह|तरह, ke|के badle|बदले",
    Cue.REPEL: f"{_NOT} khaye|khaaye|khate|khati|खाए|खाएं|खाये|खाते|खाती, rokne, रोकने, bachane, बचाने, awara, आवारा",
    Cue.WHY_NOT: f"kyun|kyon|kyu|क्यों {_NOT}",
    Cue.FILLER: f"""
        {_THAT}, {_OF}, liye, chahiye, chahie, batao, bataiye, kaun, kaunsa, konsa, koi, mujhe, hai, hain, mein, jisme,
        lagana, lagaye, lagane, lagaun, accha, achha, kya, dene, ugne, bhi, sakta, sakte, लिए, चाहिए, बताओ, बताइए,
        बताएं, कौन, सा, से, कोई, मुझे, है, हैं, में, जो, जिसमें, जिसे, हो, हों, को, पर, लगाना, लगाएं, लगाने, अच्छा,
        अच्छे, क्या, देने, उगने, भी, एक, ऐसा, ऐसे, सकता, सकते, रहे, रहने, आने, करने, जाए, मैं
    """,
}

# These are also English words or the names of plants, and count only beside other Hindi.
DOUBTFUL: dict[str | Cue, str] = {
    "climber": "bel, बेल",
    "flowers": "fool",
    "cattle": "gay, gai",
    "fodder": "chara, chare",
    "terrace": "chat",
    "red": "lal",
    "yellow": "pile, pila",
    "or": "ya",
    "or less": "tak",
    "away": "door, dur",
    "my": "mere",
    "1": "ek",
    "1.25": "sawa, सवा",
    "1.5": "dedh, डेढ़",
    "2.5": "dhai, ढाई",
    "2": "do, दो",
    "3": "teen, तीन",
    "4": "char, chaar, चार",
    "5": "panch, paanch, पांच",
    "6": "chhe, छह",
    "10": "das, दस",
    "20": "बीस",
    Cue.NOT_AFTER: "na, mat",
    Cue.FILLER: "se, ko, jo, ho, me, par, pe, sa, aisa, jise, kar, de",
}
