# Hindi for land and for beds, model-compiled.

spellings:
  not: nahi|nahin|nhi|nai|na|नहीं|नही|न|ना
  water: pani|paani|पानी
  soil: mitti|matti|miti|zameen|jameen|zamin|jamin|मिट्टी|ज़मीन|भूमि
  salty: khara|khari|khaara|khare|खारा|खारी|खारे
  known: pata|malum|maloom|maalum|पता|मालूम
  asks: kaise|kaunsi|kahan|kyu|kyun|kyon|kitna|kitne|kitni|कैसे|कहां|क्यों|कितना|कितने|कितनी
  when: kab|कब
  this: ye|yeh|यह|ये
  now: ab|abhi|अब|अभी
  only: sirf|keval|सिर्फ|केवल
  much: zyada|jyada|jada|zyaada|adhik|ज़्यादा|अधिक
  very: bahut|bohot|bahot|bhut|बहुत
  little: thoda|thodi|थोड़ा|थोड़ी
  fine: theek|thik|ठीक
  to_do: karu|karun|karoon|kare|karein|karna|करूं|करें|करे|करना
  crop: fasal|phasal|फसल
  onion: pyaz|pyaaz|प्याज
  sow: >-
    laga|lagana|lagane|lagao|lagaye|lagayen|lagau|lagaun|lagate|lagaya|ugana|ugate|ugata|ugati|ugaate|ugaata|bo|bona|boye|boyen|bote|bota|boya|लगा|लगाना|लगाने|लगाओ|लगाएं|लगाये|लगाऊं|लगाते|उगाना|उगाते|उगाता|उगाती|बोना|बोएं|बोये|बोते|बोता

subjects:
  # Describing land.
  land:
    # The English words, which would be taken for Hindi in a message that mixes the two.
    me: me
    do: do, $to_do
    my: apne, apni, अपने
    <is: >
      h, hota, hoti, hote, hu, hun, hoon, tha, thi, raha, rahi, rahe, rehta, rehti, gaya, gayi, gaye, gai, jata, jati,
      jaati, jaata, karte, karta, karti, kiya, hui, hua, padti, padta, lagta, aata, aati, aate, होता, होती, होते, हूं,
      था, थी, रहा, रही, रहता, रहती, गया, गई, गए, जाता, जाती, करते, करता, करती, कर, किया, हुई, हुआ, पड़ती, पड़ता, लगता, आता
    <at: mei, toh, तो, $this
    <what: $asks, $when
    <want: chahta, chahte, chahti, चाहता, चाहते, चाहती
    <near: paas, kinare, पास, किनारे
    here: yahan, yaha, idhar, यहां, यहा
    yes: haan, han, haa, हां
    sir: ji, जी, bhai, भाई
    dont know: $known $not, $not $known
    advise: batao, bataye, bataiye, salah, upay, बताओ, बताएं, बताइए, सलाह, उपाय
    formerly: pehle, pahle, पहले
    now: $now
    only: $only
    about: shayad, शायद
    very: $very, kafi, kaafi, bilkul, काफी, बिल्कुल
    low: kam, kum, kami, कम, कमी, $little
    high: $much, bhari, भारी
    moderate: madhyam, samanya, ausat, मध्यम, सामान्य, औसत, $fine thaak|thak|ठाक
    good: achhi, acchi, achi, अच्छी
    ok: $fine, achha, accha, acha, अच्छा
    hello: >
      namaste, namaskar, namaskaram, namaskara, pranam, vanakkam, salaam, salam, नमस्ते, नमस्कार, प्रणाम,
      aap|आप? kya|क्या haal|हाल hai|है?
    thanks: dhanyavad, dhanyawad, dhanyavaad, dhanyawaad, shukriya, धन्यवाद, शुक्रिया
    bye: alvida, अलविदा
    farming: kheti, खेती
    farmer: kisan, किसान
    crop: $crop
    land: zameen, jameen, zamin, jamin, bhumi, bhoomi, ज़मीन, भूमि
    soil: mitti, matti, mrida, मिट्टी, मृदा
    rain: barish, baarish, barsaat, barsat, varsha, बारिश, बरसात, वर्षा
    water: $water
    organic: jaivik, जैविक, ऑर्गेनिक
    carbon: कार्बन
    ph: पीएच
    day: din, dino, दिन, दिनों
    week: hafta, hafte, हफ्ता, हफ्ते
    month: mahina, mahine, महीना, महीने
    yearly: salana, saalana, सालाना
    region: ilaka, ilaaka, ilake, kshetra, इलाका, इलाके, क्षेत्र, जलवायु
    dry: sukh, sookh, सूख
    arid: shushk, शुष्क
    semi: ardh, अर्ध
    desert: registan, रेगिस्तान, रेगिस्तानी
    cold: thanda, thandi, ठंडा, ठंडी
    hard: sakht, kadak, सख्त, कड़ी
    barren: parti, परती
    saline: usar, oosar, kallar, ऊसर, $salty
    saline soil: $salty $soil
    saline water: $salty $water
    acidic: अम्लीय
    alkaline: क्षारीय
    washes: beh, bah, बह
    stands: bhar, bharta, bhara, jama, भर, भरता, भरा, जमा
    grow: $sow
    wheat: gehu, gehun, gehoon, gehoo, gahu, गेहूं, गेहू
    paddy: dhan, dhaan, chawal, धान, चावल
    maize: makka, makki, makai, मक्का
    millet: बाजरा, ज्वार, रागी
    pulses: चना, दाल, दालें, अरहर, मूंग, उड़द, सोयाबीन, मूंगफली
    cotton: kapas, kapaas, narma, कपास
    sugarcane: ganna, ganne, गन्ना, गन्ने
    mustard: sarson, sarso, सरसों
    vegetables: sabzi, sabji, sabjiyan, sabziyan, aloo, tamatar, सब्जी, सब्जियां, आलू, टमाटर, $onion
    mango: aam, आम
    orchard: bagh, baag, bagaan, बाग, बागान
    forest: जंगल, वन
    pasture: charagah, gochar, gauchar, चरागाह, गोचर
    grazing: charai, चराई
    cut: kaat, kat, kate, काट, कट
    rainfed: barani, asinchit, बारानी, असिंचित
    ploughing: jutai, jotai, जुताई
    stubble: parali, पराली
    burn: jalate, jalata, jala, jalana, जलाते, जलाता, जला
    pesticide: keetnashak, kitnashak, कीटनाशक
    pests: keede, kide, keet, कीड़े, कीट
    fertiliser: khad, khaad, urvarak, खाद, उर्वरक, यूरिया
    use: dalte, daalte, dalta, istemal, डालते, डालता, इस्तेमाल
    river: nadi, nala, naala, नदी, नाला
    pond: talab, taalab, तालाब

  # The goal for a bed, and questions about one. People mix in a little Marathi: nako, ani.
  beds:
    <not: nako, नको
    <except: ko? chhod|chod|chhodkar|chodkar
    <is: sakte, sakta, sakti, hoga, hogi, tha, सकते, सकता, सकती, होगा
    <at: ne, ने, इस
    it: $this, ise, isko, इसे
    <what: $asks
    <when: $when
    <after: ke|के baad|बाद, baad, बाद
    <count: kitne|कितने paudhe|पौधे
    and: ani, आणि
    we: hame
    sir: ji, bhai, bhaiya
    now: $now
    only: $only
    many: $much, $very
    little: $little
    rest: baaki, baki, बाकी
    ok: $fine
    make: $to_do
    # After an order, "na" is "please".
    planting: $sow, lagao|लगाओ na|ना
    together: saath, sath, साथ
    distance: ki|की? doori|duri|दूरी
    space: jagah, जगह
    bed: kyari
    crop: $crop
    kharif: खरीफ
    rabi: रबी
    eat: kha, khana, khata, khati, khate, khaye, खा, खाना, खाने, खाता, खाती, खाते, खाए, खाएं, खाये, खाया, खाकर
    safe: surakshit, सुरक्षित
    poisonous: >
      zehreeli, zehreele, zehrilay, zahreela, zahreeli, zahreele, zahrili, zahrile, ज़हरीलापन, विषैली, विषैलापन

  # Words for several crops, by the English for them. Each may also be the name of one.
  crops:
    bean: sem, phali
    marigold: genda, गेंदा
    onion: $onion, kanda
    gobi: gobhi, गोभी
    spicy: teekha, kanthari
