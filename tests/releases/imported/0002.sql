BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE audit (
	id INTEGER NOT NULL, 
	community TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	target TEXT, 
	subject TEXT, 
	old_value TEXT, 
	new_value TEXT, 
	unposted BOOLEAN, 
	PRIMARY KEY (id)
);
INSERT INTO "audit" VALUES(1,'discord:1',1773489600000000,'host','setting',NULL,'chips','off','on',1);
INSERT INTO "audit" VALUES(2,'discord:1',1773489600000000,'twitch:mod','grant','',NULL,'1100','1105',1);
INSERT INTO "audit" VALUES(3,'discord:1',1773489600000000,'discord:mod','connect',NULL,'amy (Twitch)',NULL,NULL,1);
INSERT INTO "audit" VALUES(4,'discord:1',1798905576186760,'host','import',NULL,'points.csv',NULL,'4',1);
INSERT INTO "audit" VALUES(5,'discord:1',1798905576253623,'host','import',NULL,'points.csv',NULL,'3',1);
CREATE TABLE channels (
	id TEXT NOT NULL, 
	community TEXT NOT NULL, 
	title TEXT, 
	overlay_token TEXT NOT NULL, 
	overlay_digest TEXT NOT NULL, 
	last_event BIGINT NOT NULL, 
	delivered BIGINT NOT NULL, 
	lines_heard BIGINT NOT NULL, 
	active_at BIGINT NOT NULL, watched_at BIGINT, shares TEXT, home TEXT, reachable_at BIGINT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "channels" VALUES('discord:10','discord:1','games','xfuEPVF6erav6VXzmzFes3G4pwpy-zyO','ce9563785b042fb6751d36d7c7814c437b5207a6a8d2a4062b09d16eb2ce3aaa',4,0,12,1773489600000000,NULL,'d3b842290627a073','discord:1',NULL);
INSERT INTO "channels" VALUES('twitch:7','discord:1',NULL,'-spfv4XTN6O3fJIue4yMJxozAoqnznIh','4be28bb940a7d740d20b506edf0efee76cec8f23cc95167435beb694d4d941f9',5,0,9,1773489600000000,NULL,'d3b842290627a073','twitch:7',NULL);
CREATE TABLE codes (
	kind TEXT NOT NULL, 
	account TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, other_account TEXT, other_channel TEXT, confirmed_by TEXT, 
	PRIMARY KEY (kind, account)
)
 WITHOUT ROWID

;
CREATE TABLE communities (
	id TEXT NOT NULL, 
	title TEXT, 
	settings TEXT NOT NULL, 
	messages TEXT NOT NULL, 
	live BOOLEAN NOT NULL, 
	payday BIGINT, settings_version BIGINT, joined_to TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "communities" VALUES('discord:1','Den','{"chips": true, "disabledCommands": [], "liveOnly": false}','{}',1,NULL,2,NULL);
INSERT INTO "communities" VALUES('twitch:7','amy','{}','{}',1,NULL,2,'discord:1');
CREATE TABLE damaged_tables (
	id INTEGER NOT NULL, 
	channel TEXT NOT NULL, 
	game TEXT NOT NULL, 
	snapshot TEXT NOT NULL, 
	stakes TEXT NOT NULL, 
	format INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE device_links (
	browser TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	community TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (browser)
)
 WITHOUT ROWID

;
CREATE TABLE events (
	channel TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	table_id TEXT, 
	step BIGINT NOT NULL, 
	phrases TEXT NOT NULL, 
	handling TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (channel, sequence)
);
INSERT INTO "events" VALUES('twitch:7',1,NULL,0,'[["phrase","daily",{"amount":100,"balance":1100,"user":["who","twitch:played",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('twitch:7',2,NULL,0,'[["phrase","daily",{"amount":100,"balance":1100,"user":["who",null,false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('twitch:7',3,NULL,0,'[["phrase","addedChips",{"target":["who",null,false],"amount":["number",5,0,true],"balance":1105,"user":["who","twitch:mod",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('discord:10',1,NULL,0,'[["phrase","connectAsk",{"user":["who","discord:mod",false],"preview":["phrase","connect.preview",{"first":"Den (Discord)","firstPlayers":["phrase","players.other",{"count":9}],"second":"amy (Twitch)","secondPlayers":["phrase","players.other",{"count":4}],"larger":"Den (Discord)"}]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('discord:10',2,NULL,0,'[["phrase","connected",{"first":"Den (Discord)","second":"amy (Twitch)","kept":"Den (Discord)","user":["who","discord:mod",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('twitch:7',4,NULL,0,'[["phrase","connected",{"first":"Den (Discord)","second":"amy (Twitch)","kept":"Den (Discord)"}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('discord:10',3,NULL,0,'[["phrase","linkAsk",{"user":["phrase","link.account",{"name":"ida","platform":"Discord"}],"other":["phrase","link.account",{"name":"linked","platform":"Twitch"}],"first":["phrase","link.account",{"name":"ida","platform":"Discord"}],"second":["phrase","link.account",{"name":"linked","platform":"Twitch"}],"moved":50000,"back":0}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('discord:10',4,NULL,0,'[["phrase","linked",{"user":["phrase","link.account",{"name":"ida","platform":"Discord"}],"other":["phrase","link.account",{"name":"linked","platform":"Twitch"}]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('twitch:7',5,'3afb0fb52015b87f',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","twitch:played",false],"hand":["phrase","hand",{"cards":"A♠ K♠","total":21}]}]]," · "],"dealer":"9♦","user":["listing",[["who","twitch:played",false]],", "],"cards":["listing",["A♠ K♠"],", "],"total":["listing",[21],", "],"bet":["listing",[100],", "]}],["phrase","blackjack",{"user":["who","twitch:played",false],"card":"K♠","cards":"A♠ K♠","total":21,"dealer":["phrase","hand",{"cards":"9♦ 9♣","total":18}],"prize":["phrase","amount.chips",{"amount":150}],"stake":["phrase","amount.chips",{"amount":150}],"standing":["phrase","amount.balance",{"balance":550}],"amount":150,"balance":550}]]','[[null,["3afb0fb52015b87f/"],false,false],[null,["3afb0fb52015b87f/twitch:played"],false,false]]',1773489600000000);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('import.latest/twitch:7','{"community":"twitch:7","number":2,"file":"points.csv","at":"2027-01-02T15:59:36.253623Z","mark":"import/twitch:7/01df5b5f4ad273a2a2f780652a2b5c1238927b8ba592a1fc02201133799cac4a","repeated":false,"rows":3,"done":3,"state":"written"}');
INSERT INTO "facts" VALUES('import/twitch:7/5788eeab15b58788a43bffe628abd68ed06088a686c3829c9673167606a79f5b','imported on 2027-01-02');
INSERT INTO "facts" VALUES('import/twitch:7/01df5b5f4ad273a2a2f780652a2b5c1238927b8ba592a1fc02201133799cac4a','imported on 2027-01-02');
INSERT INTO "facts" VALUES('import/twitch:7/c1876bdc0c5bccfd8a10bca2173a314346addd8ef5aa1f911e483eb52eb92243','exported from here on 2027-01-02');
INSERT INTO "facts" VALUES('import/discord:1/51c093cea3b41e796cf5dee73e0d501a160fb7622e4d947bef39886bee48ff15','exported from here on 2027-01-02');
CREATE TABLE ledger (
	id INTEGER NOT NULL, 
	community TEXT NOT NULL, 
	player TEXT, 
	amount BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	at BIGINT NOT NULL, balance BIGINT, actor TEXT, other TEXT, round_key BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "ledger" VALUES(1,'discord:1','discord:a',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(2,'discord:1','discord:b',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(3,'discord:1','discord:c',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(4,'discord:1','discord:d',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(5,'discord:1','discord:e',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(6,'discord:1','discord:f',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(7,'discord:1','discord:g',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(8,'discord:1','discord:h',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(9,'discord:1','twitch:played',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(10,'discord:1','twitch:played',100,'daily',1773489600000000,1100,'twitch:played',NULL,NULL);
INSERT INTO "ledger" VALUES(11,'discord:1',NULL,1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(12,'discord:1',NULL,100,'daily',1773489600000000,1100,'',NULL,NULL);
INSERT INTO "ledger" VALUES(13,'discord:1','twitch:mod',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(14,'discord:1',NULL,5,'moderator',1773489600000000,1105,'twitch:mod',NULL,NULL);
INSERT INTO "ledger" VALUES(15,'discord:1','discord:mod',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(16,'discord:1','twitch:7',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(17,'discord:1',NULL,7000,'import',1798905576188194,7000,'host',NULL,NULL);
INSERT INTO "ledger" VALUES(18,'discord:1','twitch:linked',50000,'import',1798905576188194,50000,'host',NULL,NULL);
INSERT INTO "ledger" VALUES(19,'discord:1','twitch:played',-700,'import',1798905576188194,400,'host',NULL,NULL);
INSERT INTO "ledger" VALUES(20,'discord:1','twitch:?defa2a5b28cb6bee96975224002',90,'import',1798905576188194,90,'host',NULL,NULL);
INSERT INTO "ledger" VALUES(21,'discord:1',NULL,-7000,'carried',1773489600000000,0,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(22,'discord:1','twitch:forgotten',7000,'carried',1773489600000000,7000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(23,'discord:1',NULL,-1105,'carried',1773489600000000,0,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(24,'discord:1','twitch:started',1105,'carried',1773489600000000,1105,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(25,'discord:1','discord:ida',1000,'start',1773489600000000,1000,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(26,'discord:1','twitch:linked',-50000,'merged',1773489600000000,0,'twitch:linked',NULL,NULL);
INSERT INTO "ledger" VALUES(27,'discord:1','discord:ida',50000,'merged',1773489600000000,51000,'twitch:linked',NULL,NULL);
INSERT INTO "ledger" VALUES(28,'discord:1','twitch:played',-100,'bet',1773489600000000,300,'twitch:played',NULL,1801456635399323784);
INSERT INTO "ledger" VALUES(29,'discord:1','twitch:played',250,'payout',1773489600000000,550,'twitch:played',NULL,1801456635399323784);
INSERT INTO "ledger" VALUES(30,'discord:1','twitch:?91457bcb592e1ba750f53191000',40,'import',1798905576254685,40,'host',NULL,NULL);
INSERT INTO "ledger" VALUES(31,'discord:1','twitch:played',200,'import',1798905576254685,750,'host',NULL,NULL);
INSERT INTO "ledger" VALUES(32,'discord:1','twitch:?defa2a5b28cb6bee96975224002',5,'import',1798905576254685,95,'host',NULL,NULL);
CREATE TABLE "members" (
	player TEXT NOT NULL, 
	community TEXT NOT NULL, 
	nickname TEXT, 
	nickname_key TEXT, 
	chips BIGINT, 
	opening_chips BIGINT NOT NULL, 
	win_points BIGINT, 
	net_halves BIGINT NOT NULL, 
	daily_at BIGINT, 
	chatted BOOLEAN NOT NULL, 
	active_at BIGINT, 
	talker BOOLEAN, 
	bot BOOLEAN, 
	unreached BOOLEAN, 
	blocked_until BIGINT, 
	block_told BOOLEAN, 
	account TEXT, 
	home TEXT, 
	start_chips BIGINT, 
	emptied BOOLEAN, aside BIGINT, 
	PRIMARY KEY (player, community), 
	CONSTRAINT members_no_overdraft CHECK (chips >= 0)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('discord:a','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:1',1000,NULL,NULL);
INSERT INTO "members" VALUES('discord:b','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:1',1000,NULL,NULL);
INSERT INTO "members" VALUES('discord:c','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:1',1000,NULL,NULL);
INSERT INTO "members" VALUES('discord:d','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:1',1000,NULL,NULL);
INSERT INTO "members" VALUES('discord:e','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:1',1000,NULL,NULL);
INSERT INTO "members" VALUES('discord:f','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:1',1000,NULL,NULL);
INSERT INTO "members" VALUES('discord:g','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:1',1000,NULL,NULL);
INSERT INTO "members" VALUES('discord:h','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:1',1000,NULL,NULL);
INSERT INTO "members" VALUES('discord:ida','discord:1',NULL,NULL,51000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'*',1000,NULL,NULL);
INSERT INTO "members" VALUES('discord:mod','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:1',1000,NULL,NULL);
INSERT INTO "members" VALUES('twitch:7','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'twitch:7',1000,NULL,NULL);
INSERT INTO "members" VALUES('twitch:?91457bcb592e1ba750f53191000','discord:1',NULL,NULL,40,40,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'twitch:7',NULL,NULL,NULL);
INSERT INTO "members" VALUES('twitch:?defa2a5b28cb6bee96975224002','discord:1',NULL,NULL,95,95,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'twitch:7',NULL,NULL,NULL);
INSERT INTO "members" VALUES('twitch:forgotten','discord:1',NULL,NULL,7000,7000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'twitch:7',NULL,NULL,NULL);
INSERT INTO "members" VALUES('twitch:mod','discord:1',NULL,NULL,1000,1000,NULL,0,NULL,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'twitch:7',1000,NULL,NULL);
INSERT INTO "members" VALUES('twitch:played','discord:1',NULL,NULL,750,500,1,2,1773489600000000,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'twitch:7',0,NULL,NULL);
INSERT INTO "members" VALUES('twitch:started','discord:1',NULL,NULL,1105,1000,NULL,0,1773489600000000,0,1773489600000000,NULL,NULL,NULL,NULL,NULL,NULL,'twitch:7',1000,NULL,NULL);
CREATE TABLE notes (
	player TEXT NOT NULL, 
	community TEXT NOT NULL, 
	board TEXT NOT NULL, 
	score DOUBLE, 
	data TEXT NOT NULL, 
	PRIMARY KEY (player, community, board)
)
 WITHOUT ROWID

;
INSERT INTO "notes" VALUES('discord:ida','discord:1','import.undo/twitch:7',1.0,'[false,false,false,false,50000,50000,[0,0],[0,0],false,0]');
INSERT INTO "notes" VALUES('twitch:?91457bcb592e1ba750f53191000','discord:1','import.undo/twitch:7',2.0,'[false,false,false,false,40,40,[0,0],[0,0],false,0]');
INSERT INTO "notes" VALUES('twitch:?defa2a5b28cb6bee96975224002','discord:1','import.undo/twitch:7',2.0,'[true,true,false,false,5,5,[0,0],[0,0],false,0]');
INSERT INTO "notes" VALUES('twitch:played','discord:1','blackjack.seed/d3b842290627a073',NULL,'{"seed":"62e6e282e5c1657c78c3a967b36711eb3906a7c8603d71d409e7a54d87bdc1f7","shown":false}');
INSERT INTO "notes" VALUES('twitch:played','discord:1','import.undo/twitch:7',2.0,'[true,true,true,true,200,200,[0,0],[0,0],false,0]');
INSERT INTO "notes" VALUES('twitch:played','discord:1','kept.limits',NULL,'{"daily":{"date":"2026-03-14","midnight":"2026-03-15T00:00:00Z"},"rescued_at":null,"gave_at":null,"puzzle":null,"sets_day":null,"sets":0}');
INSERT INTO "notes" VALUES('twitch:played','discord:1','progress/blackjack',NULL,'{"totals":{"rounds":1,"won":1,"naturals":1},"bests":{"winRun":1},"runs":{"winRun":1},"times":{},"complete":true,"untold":[]}');
INSERT INTO "notes" VALUES('twitch:played','discord:1','progress/daily',NULL,'{"totals":{},"bests":{"daily":1},"runs":{"daily":1},"times":{},"complete":false,"untold":[]}');
INSERT INTO "notes" VALUES('twitch:played','discord:1','week/blackjack/2026-03-09',2.0,'{"score":2}');
INSERT INTO "notes" VALUES('twitch:started','discord:1','kept.limits',NULL,'{"daily":{"date":"2026-03-14","midnight":"2026-03-15T00:00:00Z"},"rescued_at":null,"gave_at":null,"puzzle":null,"sets_day":null,"sets":0}');
CREATE TABLE players (
	id TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	hidden BOOLEAN NOT NULL, 
	win_points BIGINT, 
	net_halves BIGINT NOT NULL, linked_to TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('discord:a','discord','a','a',0,NULL,0,NULL);
INSERT INTO "players" VALUES('discord:b','discord','b','b',0,NULL,0,NULL);
INSERT INTO "players" VALUES('discord:c','discord','c','c',0,NULL,0,NULL);
INSERT INTO "players" VALUES('discord:d','discord','d','d',0,NULL,0,NULL);
INSERT INTO "players" VALUES('discord:e','discord','e','e',0,NULL,0,NULL);
INSERT INTO "players" VALUES('discord:f','discord','f','f',0,NULL,0,NULL);
INSERT INTO "players" VALUES('discord:g','discord','g','g',0,NULL,0,NULL);
INSERT INTO "players" VALUES('discord:h','discord','h','h',0,NULL,0,NULL);
INSERT INTO "players" VALUES('discord:ida','discord','ida','ida',0,NULL,0,NULL);
INSERT INTO "players" VALUES('discord:mod','discord','mod','mod',0,NULL,0,NULL);
INSERT INTO "players" VALUES('twitch:7','twitch','amy','amy',0,NULL,0,NULL);
INSERT INTO "players" VALUES('twitch:?91457bcb592e1ba750f53191000','twitch','new','new',0,NULL,0,NULL);
INSERT INTO "players" VALUES('twitch:?defa2a5b28cb6bee96975224002','twitch','waiting','waiting',0,NULL,0,NULL);
INSERT INTO "players" VALUES('twitch:forgotten','twitch',NULL,NULL,0,NULL,0,NULL);
INSERT INTO "players" VALUES('twitch:linked','twitch','linked','linked',0,NULL,0,'discord:ida');
INSERT INTO "players" VALUES('twitch:mod','twitch','mod','mod',0,NULL,0,NULL);
INSERT INTO "players" VALUES('twitch:played','twitch','played','played',0,1,2,NULL);
INSERT INTO "players" VALUES('twitch:started','twitch',NULL,NULL,0,NULL,0,NULL);
CREATE TABLE requests (
	channel TEXT NOT NULL, 
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (channel, id)
)
 WITHOUT ROWID

;
INSERT INTO "requests" VALUES('discord:10','1cd86051ea933c0ab17677236ead8458',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','3988be23d2e566fa7acc6514c9805ea9',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','49cd58ca91ecb8b5ac57d1a99405d554',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','4b028d670f626440f248653fd44b7cb6',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','739e22ee776b2788fa521ad7b972d668',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','8033a0055fb0fde05657a1a1c8c904f6',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','80f4c97d68603b305c5a2f6f4d68eb63',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','b48d71c3fa2cee868283824226a0474e',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','c86667e6b1f4849b72ba4829f2f491b4',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','db0d21dae35f4d7285c45683974cb1b1',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','db7c85d278636648700c8093431fecb0',1773489600000000);
INSERT INTO "requests" VALUES('discord:10','dfc0c3623f8690850184f4b394068091',1773489600000000);
INSERT INTO "requests" VALUES('twitch:7','20764102c19d58b1bff24df284c1bf67',1773489600000000);
INSERT INTO "requests" VALUES('twitch:7','244b0db60f3c30bca30d8c3f44e2a273',1773489600000000);
INSERT INTO "requests" VALUES('twitch:7','3f1cf50b5d2447c8453d64853d29ec81',1773489600000000);
INSERT INTO "requests" VALUES('twitch:7','82582205e632250a8cec1cb190255a92',1773489600000000);
INSERT INTO "requests" VALUES('twitch:7','9ff27ba946c90086ea7b7a9f5f022992',1773489600000000);
INSERT INTO "requests" VALUES('twitch:7','a012e9770b109ba0584233ff9f3c02ee',1773489600000000);
INSERT INTO "requests" VALUES('twitch:7','bd63b6c34fd4e6290fda9ad0d763a87a',1773489600000000);
INSERT INTO "requests" VALUES('twitch:7','bdc59ffc52e24620653ab6bf19a8bec0',1773489600000000);
INSERT INTO "requests" VALUES('twitch:7','e71eccf5cb797ff6c2fa290942f95324',1773489600000000);
CREATE TABLE results (
	round_id BIGINT NOT NULL, 
	position INTEGER NOT NULL, 
	community TEXT NOT NULL, 
	game TEXT NOT NULL, 
	player TEXT, 
	score BIGINT NOT NULL, 
	win_points INTEGER, 
	net_halves INTEGER NOT NULL, 
	trace TEXT, 
	PRIMARY KEY (round_id, position)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1,0,'discord:1','blackjack','twitch:played',150,1,2,NULL);
CREATE TABLE room_bans (
	community TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (community, player)
)
 WITHOUT ROWID

;
CREATE TABLE rooms (
	slug TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (slug)
)
 WITHOUT ROWID

;
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	community TEXT NOT NULL, 
	game TEXT NOT NULL, 
	number BIGINT, 
	ended_at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	awaits_study BOOLEAN, round_key BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'discord:1','blackjack',NULL,1773489600000000,'{"format":1,"rules":{"decks":6,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":false,"turn_order":"seats"},"seed":null,"dealer":["9D","9C"],"seats":[{"stake":100,"insurance":0,"hands":[{"cards":["AS","KS"],"stake":100,"outcome":"blackjack","chips":150}],"chips":150,"bets":1.5}],"decisions":[]}',1,1801456635399323784);
CREATE TABLE seats (
	player TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	game TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (player, channel, game)
)
 WITHOUT ROWID

;
CREATE TABLE tables (
	id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	game TEXT NOT NULL, 
	slot TEXT, 
	shared BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	format INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	stakes TEXT NOT NULL, 
	said TEXT NOT NULL, 
	deadline BIGINT, 
	updated_at BIGINT NOT NULL, 
	message TEXT, sequence BIGINT, round_key BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('70cf06efcf0b637a','discord:10','blackjack',NULL,0,1,2,'{"id":"70cf06efcf0b637a","step":0,"closed":true,"kind":"opener","minutes":0,"next_at":"2026-03-14T12:00:00Z","unanswered":0,"lines_heard":0}','{}','[]',NULL,1773489600000000,NULL,2,NULL);
INSERT INTO "tables" VALUES('3afb0fb52015b87f','twitch:7','blackjack',NULL,0,1,2,'{"id":"3afb0fb52015b87f","step":1,"closed":true,"kind":"private","seat_count":1,"sitters":[{"player":"twitch:played","bet":100,"input":null,"outlet":"twitch:7","kicked":false,"missed":0}],"round":{"rules":{"decks":6,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":false,"turn_order":"seats"},"seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","shoe":{"key":"df8236495638041bd66103e2d84c335b033fb4486c14f02be6804f0c5b9c0af7","decks":6,"drawn":0,"stacked":["AS","9D","KS","9C"]},"seats":[{"player":"twitch:played","bet":100,"input":null,"hands":[{"cards":["AS","KS"],"stake":100,"doubled":false,"surrendered":false,"done":true,"called_off":false}],"insurance":0}],"dealer":["9D","9C"],"phase":"over","decisions":[]},"turns":{"twitch:played":{"clock":null,"moved_at":0,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"host_clock":null,"host_away":false,"unshown_since":"2026-03-14T12:00:00Z","join_bet":100,"payout":"3to2","self_opened":false,"next_hash":null,"hints":true}','{}','[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","twitch:played",false],"hand":["phrase","hand",{"cards":"A♠ K♠","total":21}]}]]," · "],"dealer":"9♦","user":["listing",[["who","twitch:played",false]],", "],"cards":["listing",["A♠ K♠"],", "],"total":["listing",[21],", "],"bet":["listing",[100],", "]}],["phrase","blackjack",{"user":["who","twitch:played",false],"card":"K♠","cards":"A♠ K♠","total":21,"dealer":["phrase","hand",{"cards":"9♦ 9♣","total":18}],"prize":["phrase","amount.chips",{"amount":150}],"stake":["phrase","amount.chips",{"amount":150}],"standing":["phrase","amount.balance",{"balance":550}],"amount":150,"balance":550}]]',NULL,1773489600000000,NULL,5,NULL);
CREATE TABLE timers (
	community TEXT NOT NULL, 
	name TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (community, name)
)
 WITHOUT ROWID

;
INSERT INTO "timers" VALUES('discord:1','week/2026-03-09','twitch:7',1773619200000000,'');
CREATE TABLE transfers (
	id INTEGER NOT NULL, 
	community TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	account TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	due_at BIGINT, 
	table_id TEXT, 
	balance_before BIGINT, 
	balance_after BIGINT, 
	moved BIGINT, 
	PRIMARY KEY (id)
);
CREATE INDEX channels_community ON channels (community);
CREATE UNIQUE INDEX channels_overlay ON channels (overlay_digest);
CREATE INDEX channels_undelivered ON channels (id) WHERE last_event > delivered;
CREATE INDEX communities_payday ON communities (payday) WHERE payday IS NOT NULL;
CREATE INDEX events_age ON events (at);
CREATE INDEX notes_ranking ON notes (community, board, score) WHERE score IS NOT NULL;
CREATE INDEX players_name ON players (name_key);
CREATE INDEX players_ranking ON players (platform, hidden, win_points, net_halves);
CREATE INDEX requests_age ON requests (at);
CREATE INDEX results_player ON results (player, community, game, round_id);
CREATE UNIQUE INDEX rounds_number ON rounds (game, number) WHERE number IS NOT NULL;
CREATE INDEX rounds_recent ON rounds (community, game, ended_at, id);
CREATE INDEX rounds_unstudied ON rounds (community, id) WHERE awaits_study IS NOT NULL;
CREATE INDEX tables_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tables_over ON tables (updated_at) WHERE deadline IS NULL;
CREATE UNIQUE INDEX tables_slot ON tables (slot) WHERE slot IS NOT NULL;
CREATE INDEX communities_settings ON communities (settings_version) WHERE settings_version IS NOT NULL;
CREATE INDEX members_ranking ON members (community, win_points, net_halves);
CREATE INDEX members_chips ON members (community, chips);
CREATE INDEX members_nickname ON members (community, nickname_key) WHERE nickname_key IS NOT NULL;
CREATE INDEX ledger_wallet ON ledger (player, community, id);
CREATE INDEX ledger_actors ON ledger (actor) WHERE actor != coalesce(player, '');
CREATE INDEX ledger_gifts ON ledger (community, at) WHERE other IS NOT NULL;
CREATE INDEX rounds_key ON rounds (round_key) WHERE round_key IS NOT NULL;
CREATE INDEX rounds_latest ON rounds (community, game, id);
CREATE INDEX tables_channel ON tables (channel, sequence);
CREATE INDEX audit_community ON audit (community, id);
CREATE INDEX audit_unposted ON audit (unposted, id) WHERE unposted IS NOT NULL;
CREATE INDEX timers_due ON timers (due_at);
CREATE INDEX communities_joined ON communities (joined_to) WHERE joined_to IS NOT NULL;
CREATE INDEX channels_sharing ON channels (shares) WHERE shares IS NOT NULL;
CREATE INDEX players_linked ON players (linked_to) WHERE linked_to IS NOT NULL;
CREATE INDEX transfers_due ON transfers (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX transfers_unsettled ON transfers (community, account) WHERE moved IS NULL;
COMMIT;
