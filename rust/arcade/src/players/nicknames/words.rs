//! The words of made-up names, which are model-written. Any adjective may meet any noun, so there is none for a body, a
//! skin or a faith, and no animal that its language uses as an insult or as slang.

use super::grammar::Gender::{Feminine, Masculine, Neuter};
use super::grammar::{Language, arabic, chinese, german, plain, romance};

/// English is first.
pub const LANGUAGES: [Language; 7] = [
    Language {
        code: "en",
        join: plain,
        adjectives: "Agile Bold Bouncy Brave Breezy Bright Brisk Bubbly Calm Cheery Chirpy Clever Cosmic Cosy Curious
            Dandy Dapper Daring Dashing Dreamy Eager Fabled Fancy Fluffy Friendly Gallant Gentle Giggly Glad Golden
            Grand Happy Hearty Heroic Honest Humble Jaunty Jazzy Jolly Joyful Keen Kind Lively Loyal Lucky Magic Mellow
            Merry Mighty Nifty Nimble Noble Peppy Plucky Polite Quick Quiet Royal Shiny Smart Snappy Sparkly Speedy Spry
            Starry Sunny Swift Trusty Wise Witty Zany Zippy",
        nouns: &[(
            Neuter,
            "Acorn Alpaca Badger Bison Blimp Bobcat Button Cactus Camel Cheetah Comet Condor Cricket Dolphin Dragon
            Eagle Egret Falcon Ferret Finch Firefly Gazelle Gecko Giraffe Hamster Hedgehog Heron Ibex Iguana Jaguar
            Kestrel Kite Koala Lantern Lark Lemur Lion Llama Lynx Magpie Marmot Meerkat Meteor Moose Narwhal Newt Ocelot
            Octopus Orca Osprey Otter Owl Panda Parrot Pebble Pelican Penguin Pony Puffin Quokka Raven Robin Robot
            Rocket Seal Sparrow Tiger Toucan Turtle Walrus Wombat Wren",
        )],
    },
    Language {
        code: "zh",
        join: chinese,
        adjectives: "勇敢 快乐 聪明 机灵 可爱 活泼 温柔 善良 幸运 好奇 安静 开朗 友好 热心 认真 勤劳 敏捷 灵巧 闪亮 神奇
            淡定 从容 自信 乐观 优雅 威武 坚强 真诚 大方 幽默 悠闲 自在 欢快 机智 细心 耐心 专注 沉着 谦虚 忠诚
            爱笑 微笑 飞翔 奔跑 跳舞 唱歌 追风 发光 远行 探险 轻盈 矫健 博学 英勇 无畏 俏皮",
        nouns: &[(
            Neuter,
            "水獭 熊猫 考拉 企鹅 海豚 松鼠 刺猬 小鹿 斑马 狮子 小虎 雪豹 猎豹 大象 袋鼠 骆驼 羚羊 骏马 海豹 海狮
            海星 海马 蓝鲸 白鲸 章鱼 水母 金鱼 锦鲤 燕子 喜鹊 云雀 鹦鹉 天鹅 白鹤 海鸥 雄鹰 蜜蜂 蝴蝶 蜻蜓 仓鼠
            浣熊 麒麟 火箭 彗星 流星 风筝 陀螺 积木 灯笼 云朵 雪人 帆船 机器人 长颈鹿 萤火虫 蒲公英",
        )],
    },
    Language {
        code: "tr",
        join: plain,
        adjectives: "Akıllı Altın Atak Atik Azimli Barışçı Becerikli Bilge Canlı Cesur Coşkulu Cömert Çalışkan Çevik
            Dikkatli Dost Dürüst Efsane Enerjik Gezgin Gizemli Görkemli Güçlü Güleç Gümüş Harika Hayalci Hevesli Hızlı
            Hünerli Işıltılı İyimser Kahraman Kararlı Kâşif Keyifli Kibar Korkusuz Maceracı Meraklı Mutlu Nazik Neşeli
            Parlak Sabırlı Sadık Sakin Sevecen Sevimli Sihirli Şakacı Şanslı Şen Şirin Uçan Zeki",
        nouns: &[(
            Neuter,
            "Ahtapot Alpaka Arı Aslan Atmaca Balon Bulut Ceylan Çita Doğan Ejderha Fener Flamingo Gezegen Güvercin
            Jaguar Kanarya Kanguru Kaplan Karaca Karınca Kartal Kedi Kelebek Kırlangıç Kirpi Koala Kuğu Kumru Kunduz
            Lemur Leopar Leylek Martı Panda Papağan Pars Pelikan Penguen Robot Roket Saka Samur Serçe Sincap Şahin
            Tavşan Topaç Tukan Turna Uçurtma Vaşak Yelkenli Yıldız Yunus Zebra",
        )],
    },
    Language {
        code: "de",
        join: german,
        adjectives: "Bunt Clever Cool Edl Ehrlich Eifrig Emsig Fair Famos Fein Findig Fleißig Flink Elegant Freundlich
            Froh Fröhlich Geduldig Gelassen Genial Geschickt Glücklich Golden Heiter Hell Herzlich Höflich Keck Klug
            Kosmisch Kühn Lässig Lebhaft Leis Lieb Lustig Magisch Munter Mutig Nett Neugierig Pfiffig Rasant Ruhig Sanft
            Schlau Schnell Sonnig Stark Tapfer Treu Wach Wacker Weis Wendig Witzig",
        nouns: &[
            (
                Masculine,
                "Adler Biber Dachs Delfin Drache Elch Falke Fuchs Gecko Gepard Hamster Igel Koala Kolibri Komet Kranich
                Kreisel Löwe Luchs Otter Panda Pelikan Pinguin Roboter Specht Stern Tiger Tukan",
            ),
            (
                Feminine,
                "Amsel Antilope Eule Gazelle Giraffe Grille Hummel Lerche Libelle Möwe Murmel Rakete Robbe Schwalbe
                Wolke",
            ),
            (Neuter, "Alpaka Chamäleon Einhorn Fohlen Känguru Küken Lama Mammut Murmeltier Pony Reh Rentier Zebra"),
        ],
    },
    Language {
        code: "es",
        join: romance,
        adjectives: "Ágil Alegre Amable Amistoso Animado Astuto Atento Audaz Aventurero Brillante Campante Capaz
            Contento Cordial Cortés Cósmico Creativo Curioso Decidido Divertido Dorado Elegante Épico Estelar Feliz Fiel
            Fuerte Generoso Genial Gentil Hábil Heroico Ingenioso Intrépido Jovial Leal Luminoso Mágico Noble Paciente
            Plateado Radiante Risueño Sabio Sagaz Sereno Simpático Sincero Soñador Sonriente Tenaz Tranquilo Valiente
            Veloz Viajero Volador",
        nouns: &[
            (
                Masculine,
                "Bisonte Búho Canguro Castor Cisne Cohete Colibrí Cóndor Delfín Dragón Erizo Faro Grillo Halcón Hámster
                Jaguar Koala Lémur León Lince Lucero Mapache Panda Pelícano Pingüino Planeta Poni Puma Quetzal Reno
                Robot Tejón Tigre Trompo Tucán Velero",
            ),
            (
                Feminine,
                "Abeja Águila Alondra Alpaca Ardilla Brújula Canica Cebra Cigüeña Estrella Gacela Gaviota Grulla Hormiga
                Iguana Jirafa Luna Nube Nutria Pantera",
            ),
        ],
    },
    Language {
        code: "it",
        join: romance,
        adjectives: "Abile Agile Allegro Amichevole Arguto Astuto Attento Audace Brillante Brioso Calmo Contento
            Coraggioso Cordiale Cortese Cosmico Creativo Curioso Dorato Elegante Epico Eroico Fedele Felice Festoso
            Fiero Forte Fortunato Galattico Geniale Gentile Giocoso Gioioso Grintoso Ingegnoso Intrepido Leale Lieto
            Luminoso Magico Mitico Nobile Paziente Radioso Saggio Scattante Sereno Simpatico Sincero Solare Sorridente
            Stellare Tenace Veloce Vivace Volante",
        nouns: &[
            (
                Masculine,
                "Airone Alpaca Aquilone Bisonte Canguro Castoro Cigno Colibrì Criceto Delfino Drago Falco Faro Gabbiano
                Geco Ghepardo Giaguaro Grillo Koala Lemure Leone Panda Pellicano Pianeta Pinguino Pony Procione Puma
                Razzo Riccio Robot Scoiattolo Tasso Tucano Veliero",
            ),
            (
                Feminine,
                "Antilope Ape Aquila Bussola Cicogna Coccinella Cometa Formica Gazzella Giraffa Libellula Lince Lontra
                Luna Nuvola Renna Rondine Stella Tigre Trottola Zebra",
            ),
        ],
    },
    Language {
        code: "ar",
        join: arabic,
        adjectives: "شجاع سعيد ذكي سريع لطيف مرح هادئ نشيط حكيم قوي ودود كريم نبيل وفي صبور ماهر بارع لامع مضيء ذهبي فضي
            رشيق أنيق جريء مبتسم ضاحك حالم مغامر مسافر محظوظ مبدع متألق مشرق طموح متفائل صادق أمين مجتهد ظريف رائع مدهش
            أسطوري فريد واثق يقظ باسل مهذب مثابر متحمس بشوش مسالم نبيه",
        nouns: &[
            (
                Masculine,
                "أسد نمر فهد صقر نسر غزال حصان جواد دلفين بطريق سنجاب قنفذ أرنب كنغر كناري هدهد عصفور نورس لقلق كروان
                شاهين شبل وعل قندس تنين روبوت نيزك كوكب قمر شهاب فانوس منطاد قارب",
            ),
            (
                Feminine,
                "فراشة نحلة زرافة يمامة بجعة نجمة غيمة موجة لؤلؤة زهرة نخلة سفينة طائرة بوصلة منارة مجرة نسمة ريشة سنبلة
                زيتونة مرجانة",
            ),
        ],
    },
];
