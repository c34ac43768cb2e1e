# Hindi, in Devanagari and in Latin letters, model-compiled: the phrases that stand for each piece of English.
# A meaning that begins with "<" is a marker. English has no word for it, or puts that word first.

telltales: hai hain chahiye liye है हैं चाहिए लिए में

# These are also English words or the names of plants, and count only beside other Hindi.
doubtful: >
  bel बेल fool gay gai chara chare chat lal pile pila ya tak door dur mere sawa dhai do teen char panch das na nai mat
  se ko jo ho me par pe sa aisa jise kar de ham hum mai maine

# In a phrase, $water stands for any of these.
spellings:
  done: liya|lia|li|lee|liye|lie|gaya|gya|gayi|gai|gaye|chuka|chuki|chuke|raha|rahi|rahe|rha|rhi|rhe|dala|daala|dali
  done_nagari: लिया|ली|लीं|लिए|लिये|गया|गई|गयी|गए|गये|चुका|चुकी|चुके|रहा|रही|रहे|डाला|डाली
  of: ka|ki|ke|का|की|के
  not: nahi|nahin|nhi|nai|na|नहीं|नही|न|ना
  water: pani|paani|पानी
  shade: chhaya|chaya|chhaaya|chaaya|chhaon|chhaanv|chhanv|chaon|chhav|छाया|छांव|छाँव|छाव
  sun: dhoop|dhup|धूप
  soil: mitti|matti|miti|zameen|jameen|zamin|jamin|मिट्टी|ज़मीन|भूमि
  means: intezam|sadhan|suvidha|zarurat|jarurat|zaroorat|इंतज़ाम|साधन|सुविधा|ज़रूरत
  leaves: patte|patta|pattiyan|पत्ते|पत्तियां
  fall: jhade|jhadte|jhadne|gire|girte|girne|झड़ें|झड़े|झड़ते|झड़ने|गिरें|गिरे|गिरते|गिरने
  stands: bharta|bhar|bhara|jama|rukta|khada|भरता|भर|भरा|जमा|रुकता|खड़ा
  that: wala|wali|wale|vala|vali|vale|waala|waali|waale|वाला|वाली|वाले
  more: zyada|jyada|uncha|bada|upar|ज़्यादा|ऊंचा|बड़ा|अधिक|ऊपर

numbers:
  1: ek, एक
  1.25: sawa, सवा
  1.5: dedh, डेढ़
  2: do, दो
  2.5: dhai, ढाई
  3: teen, तीन
  4: char, chaar, चार
  5: panch, paanch, पांच
  6: chhe, छह
  7: saat, सात
  8: aath, आठ
  9: नौ
  10: das, दस
  20: बीस
  hundred: sau, सौ
  thousand: hazar, hazaar, हज़ार
  lakh: लाख
  half: aadha, aadhi, आधा, आधी

units:
  mm: मिमी, मिलीमीटर
  cm: सेमी, सेंटीमीटर
  m: मीटर
  inches: इंच
  feet: फीट, फुट, फ़िट
  gaj: गज
  acres: एकड़
  hectares: हेक्टेयर
  bigha: बीघा
  percent: pratishat, प्रतिशत

users:
  children: >
    bachche, bacche, bachhe, bachchon, bacchon, bachon, baccho, bachcho, bachcha, baccha, bachha, bache, bacha, बच्चे,
    बच्चों, बच्चा, बच्चो, bachchi, bacchi, beta, beti, bete, bitiya, pota, poti, pote, naati, natin, बच्ची, बेटा, बेटी,
    बेटे, बिटिया, पोता, पोती, पोते, नाती, नातिन, ladka, ladke, ladki, लड़का, लड़के, लड़की, shishu, शिशु, munna, munni,
    munne, मुन्ना, मुन्नी, मुन्ने, bhatija, bhatije, bhatiji, bhanja, bhanje, bhanji, भतीजा, भतीजे, भतीजी, भांजा, भांजे,
    भांजी
  school: स्कूल, विद्यालय, आंगनवाड़ी
  family: >
    parivar, patni, biwi, pati, maa, behen, dadi, dada, nani, परिवार, पत्नी, बीवी, पति, मां, पिता, पापा, भाई, बहन, दादी,
    दादा, नानी, नाना
  cat: billi, billiyan, billiyon, बिल्ली, बिल्लियां, बिल्लियों, billi|बिल्ली ka|ke|का|के bachcha|bachche|बच्चा|बच्चे
  dog: kutta, kutte, kutton, kutiya, pilla, pille, pillu, कुत्ता, कुत्ते, कुत्तों, कुतिया, पिल्ला, पिल्ले, डॉगी
  pets: paltu|paaltu|पालतू janwar|janwaron|जानवर|जानवरों?
  horse: ghoda, ghode, ghodi, ghodon, gadha, gadhe, khachchar, घोड़ा, घोड़े, घोड़ी, घोड़ों, गधा, गधे, खच्चर
  cattle: >
    gaay, gaayon, bhains, bakri, bakra, bakre, bakriyan, bakriyon, maveshi, pashu, pashuon, गाय, गायें, गायों, भैंस,
    भैंसों, बकरी, बकरा, बकरे, बकरियां, बकरियों, मवेशी, मवेशियों, पशु, पशुओं, भेड़, भेड़ों, bachhda, bachhde, bachhiya,
    बछड़ा, बछड़े, बछिया, मेमना, मेमने, बैल, ऊंट, गौशाला, गोशाला
  animals: janwar, jaanwar, janwaron, जानवर, जानवरों
  chicken: murgi, murga, murgiyan, murgiyon, मुर्गी, मुर्गा, मुर्गियां, मुर्गियों

small_words:
  and: aur, और, तथा
  or: ya, या
  but: lekin, magar, लेकिन, मगर
  about: lagbhag, karib, kareeb, लगभग, करीब
  my: mera, meri, mere, hamara, hamare, hamari, humara, humare, humari, मेरा, मेरी, मेरे, हमारा, हमारे, हमारी
  we: hum, ham, mai, mujhe, humne, maine, हम, मैं, मुझे, हमने, मैंने
  without: bina, bagair, बिना, बगैर
  <not: nahi, nahin, nahee, nhi, nai, na, mat, नहीं, नही, न, ना, मत
  <except: >
    ke|के bina|bagair|alawa|alava|siwa|siva|sivay|बिना|बगैर|अलावा|सिवा|सिवाय, rahit, रहित, chhodkar, chodkar, छोड़कर
  <is: hai, hain, ho, kar, है, हैं, हो, हों, रहे
  <of: ka, ki, ke, का, की, के
  <at: ko, se, me, mein, par, pe, को, से, में, पर
  <for: liye, लिए
  <also: bhi, भी
  <want: chahiye, chahie, चाहिए
  <what: kya, kaun, kaunsa, konsa, क्या, कौन
  <near: ke|के paas|pas|bagal|beech|पास|बगल|बीच
  <under: ke|के neeche|niche|नीचे

glossary:
  tree: ped, pedh, pedon, vriksh, vruksh, darakht, पेड़, पेड़ों, वृक्ष, वृक्षों, दरख्त
  shrub: jhadi, jhaadi, jhari, jhadiyan, jhadiya, झाड़ी, झाड़ियां, झाड़ियों
  grass: ghas, ghaas, घास
  plant: paudha, paudhe, podha, podhe, poudha, poudhe, paudhon, पौधा, पौधे, पौधों, ped|पेड़ paudhe|पौधे
  medicinal: >
    aushadhi, aushadhiya, dawai, jadi buti|booti, nuskhe, nuskhon, नुस्खे, नुस्खों, औषधि, औषधीय, दवा, दवाई,
    जड़ी बूटी|बूटियां, आयुर्वेदिक
  flowers: phool, phul, phoolon, phoolo, phooldar, khilne, फूल, फूलों, फूलदार, खिलने, खिले, fool
  fruit: phal, fal, phalon, phaldar, faldar, फल, फलों, फलदार
  shade: $shade
  fragrant: >
    khushbu, khushboo, khusbu, khushbudar, khushboodar, sugandh, sugandhit, mahak, खुशबू, खुशबूदार, सुगंध, सुगंधित, महक
  thorns: >
    kante, kaante, kanta, kaanta, kanton, kaanton, kaanto, kanto, kantedar, kaantedar, katedar, kantili, कांटे, कांटा,
    कांटों, कांटेदार, कंटीली, कंटीला, कंटीले
  poisonous: >
    zehrila, zehreela, jahrila, jehrila, zahrila, zehrili, zehrile, zeher, zehar, jahar, ज़हरीला, ज़हरीली, ज़हरीले,
    ज़हर, विषैला, विषैले
  fodder: chaara, chaare, चारा, चारे, chara, chare
  timber: lakdi, lakadi, imarati, लकड़ी, इमारती
  firewood: indhan, jalau lakdi?, ईंधन, जलाऊ लकड़ी?
  hedge: बाड़, हेज
  birds: chidiya, chidiyon, chidiyan, pakshi, pakshiyon, panchhi, चिड़िया, चिड़ियों, चिड़ियां, पक्षी, पक्षियों, पंछी
  butterflies: titli, titliyan, titliyon, तितली, तितलियां, तितलियों
  bees: madhumakkhi, madhumakhi, मधुमक्खी, मधुमक्खियों, मधुमक्खियां
  mosquito: machhar, machchar, मच्छर
  pots: gamla, gamle, gamlon, gamlo, गमला, गमले, गमलों
  terrace: chhat, छत, chat
  balcony: बालकनी
  garden: bagicha, bageecha, bagiche, bageeche, aangan, angan, बगीचा, बगीचे, आंगन
  farm: khet, kheto, kheton, खेत, खेतों
  house: ghar, घर
  wall: deewar, diwar, दीवार
  dry: sukha, sookha, सूखा, sukhi, sookhi, sukhe, sookhe, सूखी, सूखे
  irrigation: sinchai, sichai, सिंचाई
  waterlogged: $water $stands, jalbharav, daldal, daldali, जलभराव, दलदल, दलदली, बाढ़
  wet: geeli, gili, keechad, kichad, गीली, कीचड़
  salty: khara|khari|khaara|khare|खारा|खारी|खारे $water|$soil, namkeen, नमकीन, लवणीय
  barren: banjar, बंजर
  clay: kali|kaali|chikni|काली|चिकनी $soil
  red soil: lal|laal|लाल $soil
  loam: domat, दोमट
  sandy: retili, retila, balui, रेतीली, रेतीला, बलुई, रेत
  rocky: pathrili, pathreeli, पथरीली
  erosion: katav, kataav, कटाव
  slope: dhalan, dhalaan, ढलान
  boundary: medh, मेड़
  nilgai: नीलगाय
  year: saal, साल
  small: chhota, chota, chhote, chote, chhoti, choti, छोटा, छोटे, छोटी
  large: bada, bade, badi, बड़ा, बड़े, बड़ी
  tall: uncha, ooncha, unche, unchi, lamba, lambe, ऊंचा, ऊंचे, ऊंची, लंबा, लंबे
  height: unchai, oonchai, ऊंचाई
  wide: chauda, chaudi, चौड़ा, चौड़ी
  red: laal, लाल, lal
  yellow: peela, peele, peeli, पीला, पीले, पीली, pile, pila
  white: safed, सफ़ेद
  pink: gulabi, गुलाबी
  blue: neela, neele, नीला, नीले
  purple: baingani, बैंगनी
  orange: narangi, kesariya, नारंगी, केसरिया
  winter: sardi, sardiyon, सर्दी, सर्दियों
  summer: garmi, garmiyon, गर्मी, गर्मियों
  monsoon: barsat, barsaat, baarish, barish, बरसात, बारिश, मानसून
  away: door, dur, दूर, ki|की doori|duri|दूरी

subjects:
  # Choosing a plant.
  plants:
    climber: lata, latayen, लता, लताएं, बेलें, chadhne|चढ़ने $that bel|बेल?, bel, बेल
    to shade: >
      $shade dene|de|deta|deti|देने|दे|देता|देती|dar|दार, chhayadar, chayadar, chhayadaar, छायादार, ghani|घनी $shade,
      $shade ke|के liye|लिए
    shady: $shade me|mein|में, $shade $that jagah|जगह|balcony|बालकनी, kam|कम $sun, $sun $not|kam|कम
    sunny: $sun
    hedge: baad, baadh
    evergreen: >
      sadabahar, sadabahaar, सदाबहार, hamesha|हमेशा hara|hari|हरा|हरी, saal|sal|साल bhar|भर hara|hari|हरा|हरी,
      $leaves $not $fall, $leaves $fall $not
    fast growing: jaldi|tezi|teji|जल्दी|तेज़ी se|से? badhne|badhe|ugne|बढ़ने|बढ़े|उगने?, tez|tej|तेज़ badhne|बढ़ने
    little water: kam|कम $water, $water $of? kami|kam|कमी|कम, sukha, sookha, सूखा
    no water: >
      bina|बिना $water|sinchai|सिंचाई, $water|sinchai|सिंचाई $not, $water ke|के bina|बिना,
      $water dene|देने? $of koi|कोई? $means $not
    well drained: $water $not $stands
    groundcover: lawn|लॉन ki|की jagah|जगह, $soil pe|par|पर failne|phailne|फैलने
    intruders: ghus, घुस
    all year: saal|साल bhar|भर, barahmasi, बारहमासी
    or less: se|से kam|कम|chhota|chota|छोटा|छोटे|niche|neeche|नीचे, तक, se|से $more $not, tak
    or more: se|से $more
    non: bina, bagair, बिना, बगैर
    safe: surakshit, nuksan, nuksaan, सुरक्षित, नुकसान
    usar: oosar, ऊसर, क्षारीय
    power lines: bijli|बिजली $of? taar|tar|taaron|line|तार|तारों|लाइन
    roadside: sadak|सड़क kinare|किनारे?
    native: desi, deshi, देसी, देशी
    sacred: पूजा, पवित्र
    erosion: $soil|रेत ko|को? pakad|pakadne|bandhne|beh|पकड़|पकड़ने|बांधने|बह
    dry: रेगिस्तान
    garden: bagh, बाग
    cattle: gay, gai
    <wish: ho|हो|हों to|toh|तो accha|achha|acha|behtar|अच्छा|बेहतर
    <failed: mar|sukh|sookh|gal|jal|मर|सूख|गल|जल gaya|gaye|gayi|jata|jate|गया|गए|गई|जाता|जाते, pehle|पहले se|से
    <called: bolte, bolti, kehte, kahte, कहते, बोलते
    <like: jaisa, jaise, jaisi, जैसा, जैसे, जैसी, ki|की jagah|tarah|जगह|तरह, ke|के badle|बदले
    <repel: $not khaye|khaaye|khate|khati|खाए|खाएं|खाये|खाते|खाती, rokne, रोकने, bachane, बचाने, awara, आवारा
    <why: kyun|kyon|kyu|क्यों $not
    <filler: >
      $that, batao, bataiye, koi, jisme, lagana, lagaye, lagane, lagaun, accha, achha, dene, ugne, sakta, sakte, बताओ,
      बताइए, बताएं, सा, कोई, जो, जिसमें, जिसे, लगाना, लगाएं, लगाने, अच्छा, अच्छे, देने, उगने, ऐसा, ऐसे, सकता, सकते,
      रहने, आने, करने, जाए, jo, sa, aisa, jise, de,
      mujhe, मुझे, मैं

  # Telling that something was eaten. Each meaning is one word, and this subject is read without the tables above.
  eating:
    <ate: >
      kha|khaa|nigal|chaba|chabaa|chaat|chakh|char|pi|pee|खा|निगल|चबा|चाट|चख|चर|पी $done|$done_nagari,
      khaya|khaaya|khayi|khai|khaliya|khaliye|khagaya|nigla|nigli|chabaya|chabayi|chabaye|chakha,
      खाया|खाई|खायी|निगला|निगली|निगले|चबाया|चबाई|चबाए|चाटा|चखा, muh|munh|mooh|मुंह me|mein|में daal|dal|le|rakh|डाल|ले|रख
    <eats: khaye, khaaye, खाए, खाये
    <did: ne, ने
    pest: >
      keeda, keede, keedon, kide, illi, sundi, deemak, chuha, chuhe, chuhon, bandar, bandaron, hiran, gilahri, chidiya,
      tota, tote, कीड़ा, कीड़े, कीड़ों, इल्ली, सुंडी, दीमक, चूहा, चूहे, चूहों, बंदर, बंदरों, हिरण, गिलहरी, चिड़िया, तोता, तोते, नीलगाय
    we: maine, humne, मैंने, हमने
    someone: usne, उसने
    vomiting: ulti, उल्टी
    lethargic: behosh, बेहोश
    unwell: bimar, बीमार
    stray: awara, आवारा
    my: mera, mere, meri, hamara, hamare, hamari, मेरा, मेरे, मेरी, हमारे, पालतू
    not: nahi, nahin, नहीं
