BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE channels (
	id TEXT NOT NULL, 
	community TEXT NOT NULL, 
	title TEXT, 
	overlay_token TEXT NOT NULL, 
	overlay_digest TEXT NOT NULL, 
	last_event BIGINT NOT NULL, 
	delivered BIGINT NOT NULL, 
	lines_heard BIGINT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "channels" VALUES('discord:hosted','discord:1',NULL,'hLuphBzKPB4QPvNL_YIZpbkHLRz9bgd2','244d96b2753650f3847c9b5b7964ce77eefab59ea7dcb6703e3b821dac9f84ad',4,0,4,1773489609000000);
INSERT INTO "channels" VALUES('local:chain','local',NULL,'WCPtP7khSTesOzMIktOBto8cRVK-KZdZ','297714f3e9a1d5c4c6d2fdbea2934e550b2824af65f7b07ca735fe56ec4e3abc',3,3,3,1773489609000000);
INSERT INTO "channels" VALUES('local:insured','local',NULL,'iUoImvykUvQOMsDE2P0wRhZhIJzeH0PM','c3974665821645857fc72649c5afd86ab117cc37e4f9fb5f67c731b3a495dab7',1,1,1,1773489609000000);
INSERT INTO "channels" VALUES('local:main','local',NULL,'3vgkIMBX9r8tMonN02lo9iHmW9r9JKRy','02329b8d34ede3c08891df2d5134eb973daa8d2800d4b58c31e98d1cffbcf48a',23,23,26,1773489605000000);
INSERT INTO "channels" VALUES('local:normal','local',NULL,'mO0MeO9N-0y0qWjaDr-gKftnJZkCy_O7','c17d232609926a0bfdfef22180b4489f57845fd9c78da665e95660bd39f8ff70',3,3,3,1773489609000000);
INSERT INTO "channels" VALUES('local:split','local',NULL,'M008EDB2E7_r5WTYKj6qMWsKKuUMvoa4','f4b71683fb21f5885dd96378218517d52f8c1061e6f5cfd4bd44c3dc8b05c85f',2,2,2,1773489609000000);
INSERT INTO "channels" VALUES('local:ultra','local',NULL,'oGQRC8caUWP1Sb-v8ASt_9dKot0F8BYp','3f0e1ebef9f6fa18bd202df33cacd2020a9035477daa34d2c7a9469331b8443b',3,3,3,1773489609000000);
INSERT INTO "channels" VALUES('twitch:7','twitch:7',NULL,'51UG4dcqMHrVU1qaClPzLgACpWlnlJZz','4caf875be29e7e0348aacab390588806dfd6be7c4bf49f0aa118ae3e6ed93ae5',1,0,1,1773489609000000);
CREATE TABLE communities (
	id TEXT NOT NULL, 
	title TEXT, 
	settings TEXT NOT NULL, 
	messages TEXT NOT NULL, 
	live BOOLEAN NOT NULL, 
	payday BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "communities" VALUES('local',NULL,'{"allowInsurance": true, "currencyName": "shells", "decks": 2}','{"win": "$user takes $prize!"}',1,NULL);
INSERT INTO "communities" VALUES('discord:1',NULL,'{}','{}',1,NULL);
INSERT INTO "communities" VALUES('twitch:7',NULL,'{"autoStartMin": 60, "chatChips": 5, "maxPlayers": 3}','{}',1,1773490209000000);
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
INSERT INTO "events" VALUES('local:main',1,NULL,0,'[["phrase","daily",{"amount":100,"balance":1100,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',2,NULL,0,'[["phrase","gave",{"target":["who","local:mod",false],"amount":50,"balance":1050,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',3,'afe99792ce1b17ef',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:eva",false],"hand":["phrase","hand",{"cards":"6\u2663 2\u2663","total":8}]}]]," \u00b7 "],"dealer":"9\u2666","user":["listing",[["who","local:eva",false]],", "],"cards":["listing",["6\u2663 2\u2663"],", "],"total":["listing",[8],", "],"bet":["listing",[10],", "]}]]','[[null,["afe99792ce1b17ef/"],true,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',4,'afe99792ce1b17ef',2,'[["phrase","lose",{"user":["who","local:eva",false],"card":"2\u2663","cards":"6\u2663 2\u2663","total":8,"dealer":["phrase","hand",{"cards":"9\u2666 Q\u2660","total":19}],"prize":["phrase","amount.chips",{"amount":10}],"stake":["phrase","amount.chips",{"amount":10}],"standing":["phrase","amount.balance",{"balance":990}],"amount":10,"balance":990}],["phrase","nextHash",{"hash":"1b79f356b078dbe2db7024a45f7fd178172953f40fb0eefb7f798cc0e1c9f036","user":["who","local:eva",false]}]]','[[null,["afe99792ce1b17ef/local:eva"],false,false],[null,[],false,true]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',5,'d9038a374aa1c76b',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.junior",{}],"example":["listing",[1,2,3]," "],"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',6,'d9038a374aa1c76b',2,'[["phrase","setFound",{"labels":["listing",[1,3,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',7,'d9038a374aa1c76b',3,'[["phrase","setFound",{"labels":["listing",[5,6,11]," "],"score":1,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',8,'d9038a374aa1c76b',4,'[["phrase","setFound",{"labels":["listing",[10,12,15]," "],"score":2,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',9,'d9038a374aa1c76b',5,'[["phrase","setFound",{"labels":["listing",[2,7,16]," "],"score":3,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',10,'d9038a374aa1c76b',6,'[["phrase","setFound",{"labels":["listing",[8,13,19]," "],"score":4,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',11,'d9038a374aa1c76b',7,'[["phrase","setFound",{"labels":["listing",[14,22,24]," "],"score":5,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',12,'d9038a374aa1c76b',8,'[["phrase","setFound",{"labels":["listing",[17,20,25]," "],"score":6,"user":["who","local:ida",false]}],["phrase","gameOver",{"id":"1","scores":["listing",[["phrase","set.row",{"place":1,"user":["who","local:ida",false],"score":6}],["phrase","set.row",{"place":2,"user":["who","local:rui",false],"score":1}]],"\n"],"time":["phrase","time.seconds",{"seconds":5}],"user":["who","local:ida",false]}]]','[[null,[],false,false],[null,["d9038a374aa1c76b"],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',13,'0ced3a736dbc0912',1,'[]','[]',1773489605000000);
INSERT INTO "events" VALUES('local:main',14,'0ced3a736dbc0912',2,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',15,'0ced3a736dbc0912',3,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',16,'0ced3a736dbc0912',4,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',17,'0ced3a736dbc0912',5,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',18,'0ced3a736dbc0912',6,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',19,'0ced3a736dbc0912',7,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',20,NULL,0,'[["phrase","puzzleSolved",{"user":["who","local:ida",false],"time":["phrase","time.seconds",{"seconds":2}],"streak":1,"place":1,"share":["phrase","puzzle.share",{"day":"2026-03-14","time":["phrase","time.seconds",{"seconds":2}],"misses":0,"streak":1}]}]]','[[null,[],false,false]]',1773489607000000);
INSERT INTO "events" VALUES('local:main',21,'0ced3a736dbc0912',8,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',22,'0ced3a736dbc0912',9,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:main',23,'0ced3a736dbc0912',10,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:split',1,'0a8f1732620b31b2',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:ida",false],"hand":["phrase","hand",{"cards":"8\u2660 8\u2665","total":16}]}]]," \u00b7 "],"dealer":"6\u2666","user":["listing",[["who","local:ida",false]],", "],"cards":["listing",["8\u2660 8\u2665"],", "],"total":["listing",[16],", "],"bet":["listing",[100],", "]}]]','[[null,["0a8f1732620b31b2/"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:split',2,'0a8f1732620b31b2',2,'[["phrase","split",{"user":["who","local:ida",false],"hands":["listing",[["phrase","hand",{"cards":"8\u2660 3\u2663","total":11}],["phrase","hand",{"cards":"8\u2665 10\u2666","total":18}]]," / "]}]]','[["0a8f1732620b31b2/local:ida",["0a8f1732620b31b2/local:ida"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:insured',1,'b22413329a2b2628',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:rui",false],"hand":["phrase","hand",{"cards":"10\u2660 9\u2665","total":19}]}]]," \u00b7 "],"dealer":"A\u2666","user":["listing",[["who","local:rui",false]],", "],"cards":["listing",["10\u2660 9\u2665"],", "],"total":["listing",[19],", "],"bet":["listing",[200],", "]}],["phrase","insuranceOffer",{"user":["listing",[["who","local:rui",false]],", "]}]]','[[null,["b22413329a2b2628/"],false,false],[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',1,'830ecbd393606b28',1,'[["phrase","tableCreated",{"seats":7,"user":["who","discord:ida",false]}],["phrase","nextHash",{"hash":"e7cb74b77bbdaec4671afc4bd1250bea4cd1309bd82c66eac725efc98f117f7b","user":["who","discord:ida",false]}]]','[[null,[],false,false],[null,[],false,true]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',2,'830ecbd393606b28',2,'[["phrase","joined",{"stake":["phrase","amount.forPoints",{}],"bet":0,"seat":2,"seats":7,"user":["who","discord:rui",false]}]]','[["830ecbd393606b28/",[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',3,'830ecbd393606b28',3,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","discord:ida",false],"hand":["phrase","hand",{"cards":"10\u2660 K\u2660","total":20}]}],["phrase","deal.seat",{"user":["who","discord:rui",false],"hand":["phrase","hand",{"cards":"10\u2665 6\u2665","total":16}]}]]," \u00b7 "],"dealer":"7\u2666","user":["listing",[["who","discord:ida",false],["who","discord:rui",false]],", "],"cards":["listing",["10\u2660 K\u2660","10\u2665 6\u2665"],", "],"total":["listing",[20,16],", "],"bet":["listing",[0,0],", "]}],["phrase","turn",{"user":["who","discord:ida",false],"cards":"10\u2660 K\u2660","total":20,"dealer":"7\u2666"}]]','[[null,["830ecbd393606b28/"],false,false],["830ecbd393606b28/discord:ida",["830ecbd393606b28/discord:ida"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',4,'830ecbd393606b28',4,'[["phrase","stood",{"user":["who","discord:ida",false],"cards":"10\u2660 K\u2660","total":20,"dealer":"7\u2666"}],["phrase","turn",{"user":["who","discord:rui",false],"cards":"10\u2665 6\u2665","total":16,"dealer":"7\u2666"}]]','[["830ecbd393606b28/discord:ida",["830ecbd393606b28/discord:ida"],false,false],["830ecbd393606b28/discord:rui",["830ecbd393606b28/discord:rui"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:7',1,'4d9c50dca3f171c3',1,'[["phrase","start",{"stake":["phrase","amount.chips",{"amount":40}],"bet":40,"seconds":20,"user":["who","twitch:eva",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',1,'5d0dfe74f2abf441',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.normal",{}],"example":["listing",[1,2,3]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',2,'5d0dfe74f2abf441',2,'[["phrase","setFound",{"labels":["listing",[1,6,8]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',3,'5d0dfe74f2abf441',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',1,'e2ce0e2730c62dba',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.chain",{}],"example":["listing",[1,2,3]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',2,'e2ce0e2730c62dba',2,'[["phrase","setFound",{"labels":["listing",[1,4,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',3,'e2ce0e2730c62dba',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',1,'133d1001189ceef9',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.ultra",{}],"example":["listing",[1,2,3,4]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',2,'133d1001189ceef9',2,'[["phrase","setFound",{"labels":["listing",[1,2,7,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',3,'133d1001189ceef9',3,'[]','[]',1773489609000000);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE ledger (
	id INTEGER NOT NULL, 
	community TEXT NOT NULL, 
	player TEXT, 
	amount BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "ledger" VALUES(1,'local','local:mod',1000,'start',1773489600000000);
INSERT INTO "ledger" VALUES(2,'local','local:ida',1000,'start',1773489600000000);
INSERT INTO "ledger" VALUES(3,'local','local:ida',100,'daily',1773489600000000);
INSERT INTO "ledger" VALUES(4,'local','local:ida',-50,'gift',1773489600000000);
INSERT INTO "ledger" VALUES(5,'local','local:mod',50,'gift',1773489600000000);
INSERT INTO "ledger" VALUES(6,'local','local:eva',1000,'start',1773489600000000);
INSERT INTO "ledger" VALUES(7,'local','local:eva',-10,'bet',1773489600000000);
INSERT INTO "ledger" VALUES(8,'local','local:rui',1000,'start',1773489605000000);
INSERT INTO "ledger" VALUES(9,'local','local:ida',-100,'bet',1773489609000000);
INSERT INTO "ledger" VALUES(10,'local','local:ida',-100,'split',1773489609000000);
INSERT INTO "ledger" VALUES(11,'local','local:rui',-200,'bet',1773489609000000);
INSERT INTO "ledger" VALUES(12,'twitch:7','twitch:eva',1000,'start',1773489609000000);
INSERT INTO "ledger" VALUES(13,'twitch:7','twitch:eva',-40,'bet',1773489609000000);
CREATE TABLE members (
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
	PRIMARY KEY (player, community)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('discord:ida','discord:1',NULL,NULL,NULL,0,NULL,0,NULL,0);
INSERT INTO "members" VALUES('discord:rui','discord:1',NULL,NULL,NULL,0,NULL,0,NULL,0);
INSERT INTO "members" VALUES('local:eva','local',NULL,NULL,990,1000,0,-2,NULL,0);
INSERT INTO "members" VALUES('local:ida','local',NULL,NULL,850,1000,NULL,0,1773489600000000,0);
INSERT INTO "members" VALUES('local:mod','local',NULL,NULL,1050,1000,NULL,0,NULL,0);
INSERT INTO "members" VALUES('local:rui','local',NULL,NULL,800,1000,NULL,0,NULL,0);
INSERT INTO "members" VALUES('twitch:eva','twitch:7',NULL,NULL,960,1000,NULL,0,NULL,1);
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
INSERT INTO "notes" VALUES('','discord:1','blackjack.seed/discord:hosted',NULL,'{"seed":"4422ae72c3ed5917d11898149ec443fe2219ef5160b805e0d66508828e117bff","shown":true}');
INSERT INTO "notes" VALUES('','local','set.totals',NULL,'{"completed":1,"cancelled":0,"seconds":5.0}');
INSERT INTO "notes" VALUES('local:eva','local','blackjack.seed/local:main',NULL,'{"seed":"62e6e282e5c1657c78c3a967b36711eb3906a7c8603d71d409e7a54d87bdc1f7","shown":true}');
INSERT INTO "notes" VALUES('local:eva','local','blackjack.skill',NULL,'{"rounds":1,"result":-1.0,"luck":-0.6681857116772258,"decisions":1,"best":0,"given_away":0.33053722578521505,"habits":{"hard 8 stand hit":0.33053722578521505}}');
INSERT INTO "notes" VALUES('local:ida','local','blackjack.seed/local:split',NULL,'{"seed":"a83c98033caae017ec903eb8d13710d7b14c1966162bd3b54c0a29d3d0e3f8c8","shown":true}');
INSERT INTO "notes" VALUES('local:ida','local','set.average',6.0,'{"games":1,"points":6}');
INSERT INTO "notes" VALUES('local:ida','local','set.puzzle',NULL,'{"day":"2026-03-14","started_at":"2026-03-14T12:00:05Z","picks":[],"found":[[1,5,11],[1,7,10],[2,4,10],[2,7,12],[3,6,9],[5,6,7]],"misses":0,"seconds":2.0,"streak":1,"last_solved":"2026-03-14"}');
INSERT INTO "notes" VALUES('local:ida','local','set.puzzle/2026-03-14',-2.0,'{"seconds":2.0}');
INSERT INTO "notes" VALUES('local:ida','local','set.rating/junior',1.22285714285714288958e+03,'{"rating":1222.857142857143,"rated_games":1,"best_seconds":5.0}');
INSERT INTO "notes" VALUES('local:rui','local','blackjack.seed/local:insured',NULL,'{"seed":"6af1703e7a89f3baca974053ebea21b4e833d7deccbc1f10ccc5e9304fc1c1ea","shown":true}');
INSERT INTO "notes" VALUES('local:rui','local','set.average',1.0,'{"games":1,"points":1}');
INSERT INTO "notes" VALUES('local:rui','local','set.puzzle',NULL,'{"day":"2026-03-14","started_at":"2026-03-14T12:00:07Z","picks":[],"found":[[1,5,11],[1,7,10]],"misses":0,"seconds":null,"streak":0,"last_solved":null}');
INSERT INTO "notes" VALUES('local:rui','local','set.rating/junior',1.17714285714285711039e+03,'{"rating":1177.142857142857,"rated_games":1,"best_seconds":5.0}');
CREATE TABLE players (
	id TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	hidden BOOLEAN NOT NULL, 
	win_points BIGINT, 
	net_halves BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('discord:ida','discord','ida','ida',0,NULL,0);
INSERT INTO "players" VALUES('discord:rui','discord','rui','rui',0,NULL,0);
INSERT INTO "players" VALUES('local:eva','local','eva','eva',0,0,-2);
INSERT INTO "players" VALUES('local:ida','local','ida','ida',0,NULL,0);
INSERT INTO "players" VALUES('local:mod','local','mod','mod',0,NULL,0);
INSERT INTO "players" VALUES('local:rui','local','rui','rui',0,NULL,0);
INSERT INTO "players" VALUES('twitch:eva','twitch','eva','eva',0,NULL,0);
CREATE TABLE requests (
	channel TEXT NOT NULL, 
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (channel, id)
)
 WITHOUT ROWID

;
INSERT INTO "requests" VALUES('local:main','2ce453feee1f4b4d9e47c7b73fe0009e',1773489600000000);
INSERT INTO "requests" VALUES('local:main','2fae5462491b4d328067e79d85a4524c',1773489600000000);
INSERT INTO "requests" VALUES('local:main','34bbf7930491479ba069d0e21c05dfd8',1773489600000000);
INSERT INTO "requests" VALUES('local:main','37d85455b79d4226a703b6afd935db3e',1773489600000000);
INSERT INTO "requests" VALUES('local:main','55ce4ac4c4f142559ac230ad3d7ca950',1773489600000000);
INSERT INTO "requests" VALUES('local:main','5c34424b66a04969a1a519801b96a90c',1773489600000000);
INSERT INTO "requests" VALUES('local:main','aab38e83b2314ba1b431d9e7a173d34a',1773489600000000);
INSERT INTO "requests" VALUES('local:main','ade3e8b864664964a54da7df956f1c46',1773489600000000);
INSERT INTO "requests" VALUES('local:main','f9fc1dd7193849039c548dfbf2c50ac5',1773489600000000);
INSERT INTO "requests" VALUES('local:main','0bbfe85ba87b48e0bd73cf3c8e97b44c',1773489605000000);
INSERT INTO "requests" VALUES('local:main','0d843b64dd734f0eb1b561ed1dc96954',1773489605000000);
INSERT INTO "requests" VALUES('local:main','435c905587b845559196ebceba4c684b',1773489605000000);
INSERT INTO "requests" VALUES('local:main','5518ab460d134859aaed3e7c9f558958',1773489605000000);
INSERT INTO "requests" VALUES('local:main','94ce21284c0644da9126289ecdfd3c8d',1773489605000000);
INSERT INTO "requests" VALUES('local:main','99bacb882cbd4ac395bdad6d64933ea1',1773489605000000);
INSERT INTO "requests" VALUES('local:main','c92b53086a5148c788b2e16930c6a539',1773489605000000);
INSERT INTO "requests" VALUES('local:main','e876a27c24e245be980147fad4cd3715',1773489605000000);
INSERT INTO "requests" VALUES('local:main','0f6d22f15f5d4a7f935bd360a170f5cf',1773489607000000);
INSERT INTO "requests" VALUES('local:main','3e439ea38d1b4f05b4d92e8235fb4eab',1773489607000000);
INSERT INTO "requests" VALUES('local:main','42434ca95f2044c1b0d807a06fb571f4',1773489607000000);
INSERT INTO "requests" VALUES('local:main','7038a8cdfdfe48afa8161459f7766447',1773489607000000);
INSERT INTO "requests" VALUES('local:main','948df5ec90374373938b3ced7041fb8a',1773489607000000);
INSERT INTO "requests" VALUES('local:main','d03dd0f442e2415ba48510bed0d2854f',1773489607000000);
INSERT INTO "requests" VALUES('local:main','f53b1506b4364997a42ed19a41ebde3d',1773489607000000);
INSERT INTO "requests" VALUES('discord:hosted','02a041e83a464804a62fd73fc168bd2e',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','8e0535aabb0b4b998eba72992f8e15e5',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','f399e1d12280478bbf31df00f75a5ff3',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','f4b33376f408455b95693ea2af29c1b2',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','092979028815424a9c5c71e79b494059',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','3b1c7d731bca4d1498eabcc8f531048b',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','b2eaae07bf2144e3a052e75edf14036d',1773489609000000);
INSERT INTO "requests" VALUES('local:insured','1b77ea1543c54992a6a505ddd1fa0eba',1773489609000000);
INSERT INTO "requests" VALUES('local:main','39732c1250bc40f59b0e80bf4ab4bc62',1773489609000000);
INSERT INTO "requests" VALUES('local:main','a4b98f03180d490b9d5e276dc746e991',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','00f3d6f37729484c8a587265b5aab567',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','949d078df0a9456aa1e7ada67c6b08c7',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','d5561fd149ac4662a99ed786320a18ca',1773489609000000);
INSERT INTO "requests" VALUES('local:split','5fc33664eeb14d598ae896d4a5dbf935',1773489609000000);
INSERT INTO "requests" VALUES('local:split','682614d3e2dc4c379509c9de90ac3448',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','7c6f45ee2a3f4d3babae71c9f67386b4',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','b246a7bc9a1447a08814f8fbc6403181',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','d4ab9adff7a1461b91530a0dde2fd088',1773489609000000);
INSERT INTO "requests" VALUES('twitch:7','fe20a6b4406144568621f5b357de2ca4',1773489609000000);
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
INSERT INTO "results" VALUES(1,0,'local','blackjack','local:eva',-10,0,-2,'f9fc1dd7193849039c548dfbf2c50ac5');
INSERT INTO "results" VALUES(2,0,'local','set','local:rui',1,NULL,0,NULL);
INSERT INTO "results" VALUES(2,1,'local','set','local:ida',6,NULL,0,NULL);
CREATE TABLE rounds (
	id INTEGER NOT NULL, 
	community TEXT NOT NULL, 
	game TEXT NOT NULL, 
	number BIGINT, 
	ended_at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	awaits_study BOOLEAN, 
	PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'local','blackjack',NULL,1773489600000000,'{"format":1,"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","dealer":["9D","QS"],"seats":[{"stake":10,"insurance":0,"hands":[{"cards":["6C","2C"],"stake":10,"outcome":"lose","chips":-10}],"chips":-10,"bets":-1.0}],"decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["6C","2C"],"hands_held":1,"options":["hit","stand","double","surrender"]}]}',NULL);
INSERT INTO "rounds" VALUES(2,'local','set',1,1773489605000000,'{"format":1,"mode":"junior","seconds":5.0,"cancelled":false,"hinted":false,"dealt":[45,29,54,18,46,10,27,63,9,20,55,56,1,73,38,28,11,19,47,36,2,72,65,74,64,37,0],"sets":[{"cards":[9,45,54],"seconds":5.0,"finders":[0]},{"cards":[10,46,55],"seconds":5.0,"finders":[1]},{"cards":[20,38,56],"seconds":5.0,"finders":[1]},{"cards":[27,28,29],"seconds":5.0,"finders":[1]},{"cards":[1,47,63],"seconds":5.0,"finders":[1]},{"cards":[72,73,74],"seconds":5.0,"finders":[1]},{"cards":[11,36,64],"seconds":5.0,"finders":[1]}]}',NULL);
CREATE TABLE seats (
	player TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	game TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (player, channel, game)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('discord:ida','discord:hosted','blackjack','830ecbd393606b28');
INSERT INTO "seats" VALUES('discord:rui','discord:hosted','blackjack','830ecbd393606b28');
INSERT INTO "seats" VALUES('local:ida','local:split','blackjack','0a8f1732620b31b2');
INSERT INTO "seats" VALUES('local:rui','local:insured','blackjack','b22413329a2b2628');
INSERT INTO "seats" VALUES('twitch:eva','twitch:7','blackjack','4d9c50dca3f171c3');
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
	message TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('afe99792ce1b17ef','local:main','blackjack',NULL,0,1,1,'{"id":"afe99792ce1b17ef","step":2,"closed":true,"kind":"private","seat_count":1,"sitters":[{"player":"local:eva","bet":10,"input":null,"kicked":false}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","shoe":{"key":"797581fac4f38cbfac4f47d5d412b45611a9e08fdc50edcfe158740d43116587","decks":2,"drawn":4,"stacked":[]},"seats":[{"player":"local:eva","bet":10,"input":"f9fc1dd7193849039c548dfbf2c50ac5","hands":[{"cards":["6C","2C"],"stake":10,"doubled":false,"surrendered":false,"done":true}],"insurance":0}],"dealer":["9D","QS"],"phase":"over","decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["6C","2C"],"hands_held":1,"options":["hit","stand","double","surrender"]}]},"turns":{"local:eva":{"clock":null,"moved_at":2,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"join_bet":10,"payout":"3to2","self_opened":false,"next_hash":"1b79f356b078dbe2db7024a45f7fd178172953f40fb0eefb7f798cc0e1c9f036","hints":true}','{}','[["phrase","lose",{"user":["who","local:eva",false],"card":"2\u2663","cards":"6\u2663 2\u2663","total":8,"dealer":["phrase","hand",{"cards":"9\u2666 Q\u2660","total":19}],"prize":["phrase","amount.chips",{"amount":10}],"stake":["phrase","amount.chips",{"amount":10}],"standing":["phrase","amount.balance",{"balance":990}],"amount":10,"balance":990}]]',NULL,1773489600000000,NULL);
INSERT INTO "tables" VALUES('d9038a374aa1c76b','local:main','set',NULL,1,1,1,'{"id":"d9038a374aa1c76b","step":8,"closed":true,"kind":"game","board":{"mode":"junior","deck":[],"cards":[2,0,65,18,37,19],"dealt":[45,29,54,18,46,10,27,63,9,20,55,56,1,73,38,28,11,19,47,36,2,72,65,74,64,37,0],"last_set":[]},"starter":"local:ida","started_at":"2026-03-14T12:00:00Z","active_at":"2026-03-14T12:00:05Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1,"local:ida":6},"found":[{"cards":[9,45,54],"at":"2026-03-14T12:00:05Z","players":["local:rui"]},{"cards":[10,46,55],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[20,38,56],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[27,28,29],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[1,47,63],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[72,73,74],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[11,36,64],"at":"2026-03-14T12:00:05Z","players":["local:ida"]}],"picks":{},"locked_until":{},"marked":[],"hinted":false,"ends_at":null}','{}','[["phrase","setFound",{"labels":["listing",[17,20,25]," "],"score":6,"user":["who","local:ida",false]}],["phrase","gameOver",{"id":"1","scores":["listing",[["phrase","set.row",{"place":1,"user":["who","local:ida",false],"score":6}],["phrase","set.row",{"place":2,"user":["who","local:rui",false],"score":1}]],"\n"],"time":["phrase","time.seconds",{"seconds":5}],"user":["who","local:ida",false]}]]',NULL,1773489605000000,NULL);
INSERT INTO "tables" VALUES('0ced3a736dbc0912','local:main','set',NULL,0,0,1,'{"id":"0ced3a736dbc0912","step":10,"closed":false,"kind":"puzzle","day":"2026-03-14","until":"2026-03-14T12:05:09Z"}','{}','[]',1773489909000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('0a8f1732620b31b2','local:split','blackjack',NULL,0,0,1,'{"id":"0a8f1732620b31b2","step":2,"closed":false,"kind":"private","seat_count":1,"sitters":[{"player":"local:ida","bet":100,"input":null,"kicked":false}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"9ef384dd9a6e7785c39faf42028ef10fba4d16cee68320eba68e778c499d7eea","shoe":{"key":"37069632ca89a8abfc7db7ddbc5ee21b33ce37ed6f87ca7fc4a90220fcba7e8e","decks":2,"drawn":0,"stacked":["8S","6D","8H","TC","3C","TD"]},"seats":[{"player":"local:ida","bet":100,"input":null,"hands":[{"cards":["8S","3C"],"stake":100,"doubled":false,"surrendered":false,"done":false},{"cards":["8H","TD"],"stake":100,"doubled":false,"surrendered":false,"done":false}],"insurance":0}],"dealer":["6D","TC"],"phase":"play","decisions":[{"seat":0,"move":"split","how":"chosen","cards":["8S","8H"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}]},"turns":{"local:ida":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null},"moved_at":2,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"join_bet":100,"payout":"3to2","self_opened":false,"next_hash":"0431b9230b94ed6a56daf71f0f8941001e60957c2e3726f0321e20d6851a6fb7","hints":true}','{"local:ida":200}','[["phrase","split",{"user":["who","local:ida",false],"hands":["listing",[["phrase","hand",{"cards":"8\u2660 3\u2663","total":11}],["phrase","hand",{"cards":"8\u2665 10\u2666","total":18}]]," / "]}]]',1773489639000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('b22413329a2b2628','local:insured','blackjack',NULL,0,0,1,'{"id":"b22413329a2b2628","step":1,"closed":false,"kind":"private","seat_count":1,"sitters":[{"player":"local:rui","bet":200,"input":null,"kicked":false}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"81160cabe56b11a045e54a009d49a59c7f1e5b7e7af4fbd32a371bde22584855","shoe":{"key":"0f71dffd0b34bb7c0053a88513568ca6e322c65e10a2ddf162e0ffa9a44617bd","decks":2,"drawn":0,"stacked":["TS","AD","9H","KC"]},"seats":[{"player":"local:rui","bet":200,"input":null,"hands":[{"cards":["TS","9H"],"stake":200,"doubled":false,"surrendered":false,"done":false}],"insurance":null}],"dealer":["AD","KC"],"phase":"insurance","decisions":[]},"turns":{"local:rui":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null},"moved_at":0,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"join_bet":200,"payout":"3to2","self_opened":false,"next_hash":"dcd862174778598270eb000235a1370b55dc2d19f0f9f2c57576f7dcd9406525","hints":true}','{"local:rui":200}','[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:rui",false],"hand":["phrase","hand",{"cards":"10\u2660 9\u2665","total":19}]}]]," \u00b7 "],"dealer":"A\u2666","user":["listing",[["who","local:rui",false]],", "],"cards":["listing",["10\u2660 9\u2665"],", "],"total":["listing",[19],", "],"bet":["listing",[200],", "]}],["phrase","insuranceOffer",{"user":["listing",[["who","local:rui",false]],", "]}]]',1773489639000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('830ecbd393606b28','discord:hosted','blackjack','shared/blackjack/discord:hosted',1,0,1,'{"id":"830ecbd393606b28","step":4,"closed":false,"kind":"hosted","seat_count":7,"sitters":[{"player":"discord:ida","bet":0,"input":null,"kicked":false},{"player":"discord:rui","bet":0,"input":null,"kicked":false}],"round":{"rules":{"decks":6,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":false,"turn_order":"seats"},"seed":"4f6248912e96c138f7ee153d6c05a8cdd2b7b0f733837a247d2b9dcdc163018b","shoe":{"key":"e1e780e87dccc80d4cb2f919ea20b4055a745f0ecde866c339ed8cf55ff795b6","decks":6,"drawn":0,"stacked":["TS","TH","7D","KS","6H","TD"]},"seats":[{"player":"discord:ida","bet":0,"input":"f4b33376f408455b95693ea2af29c1b2","hands":[{"cards":["TS","KS"],"stake":0,"doubled":false,"surrendered":false,"done":true}],"insurance":0},{"player":"discord:rui","bet":0,"input":"8e0535aabb0b4b998eba72992f8e15e5","hands":[{"cards":["TH","6H"],"stake":0,"doubled":false,"surrendered":false,"done":false}],"insurance":0}],"dealer":["7D","TD"],"phase":"play","decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["TS","KS"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}]},"turns":{"discord:ida":{"clock":null,"moved_at":4,"hinted":false},"discord:rui":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null},"moved_at":0,"hinted":false}},"turn_seconds":30,"dealt_at":3,"lobby_clock":{"ends":"2026-03-14T12:05:09Z","seconds":300,"awaits_step":null},"join_bet":0,"payout":"3to2","self_opened":false,"next_hash":"05ef3c18eebef38719da69ed06fa3885d24ba5f1bc09bd589a028bcdb1662ab9","hints":true}','{}','[["phrase","stood",{"user":["who","discord:ida",false],"cards":"10\u2660 K\u2660","total":20,"dealer":"7\u2666"}],["phrase","turn",{"user":["who","discord:rui",false],"cards":"10\u2665 6\u2665","total":16,"dealer":"7\u2666"}]]',1773489639000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('50e0ceff1933190a','twitch:7','blackjack','community/blackjack/twitch:7',0,0,1,'{"id":"50e0ceff1933190a","step":0,"closed":false,"kind":"opener","minutes":60,"next_at":"2026-03-14T13:00:09Z","unanswered":0,"lines_heard":0}','{}','[]',1773493209000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('4d9c50dca3f171c3','twitch:7','blackjack','shared/blackjack/twitch:7',1,0,1,'{"id":"4d9c50dca3f171c3","step":1,"closed":false,"kind":"quick","seat_count":3,"sitters":[{"player":"twitch:eva","bet":40,"input":null,"kicked":false}],"round":null,"turns":{},"turn_seconds":0,"dealt_at":0,"lobby_clock":{"ends":"2026-03-14T12:02:29Z","seconds":20,"awaits_step":1},"join_bet":40,"payout":"3to2","self_opened":false,"next_hash":null,"hints":true}','{"twitch:eva":40}','[["phrase","start",{"stake":["phrase","amount.chips",{"amount":40}],"bet":40,"seconds":20,"user":["who","twitch:eva",false]}]]',1773489749000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('5d0dfe74f2abf441','local:normal','set','shared/set/local:normal',1,0,1,'{"id":"5d0dfe74f2abf441","step":3,"closed":false,"kind":"game","board":{"mode":"normal","deck":[67,4,33,78,64,5,43,48,8,73,9,2,53,60,44,34,59,25,45,63,17,46,15,13,68,77,41,47,28,31,22,52,20,7,74,18,51,10,27,6,32,0,65,57,3,58,72,50,39,79,1,71,12,54,19,21,66,35,14,55,76,29,62,61,38,16],"cards":[37,42,69,26,80,23,36,24,11,49,40,30],"dealt":[70,42,69,26,80,75,36,56,11,49,40,30,37,23,24],"last_set":[]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[56,70,75],"at":"2026-03-14T12:00:09Z","players":["local:rui"]}],"picks":{"local:ida":[37]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null}','{}','[["phrase","setFound",{"labels":["listing",[1,6,8]," "],"score":1,"user":["who","local:rui",false]}]]',1773490209000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('e2ce0e2730c62dba','local:chain','set','shared/set/local:chain',1,0,1,'{"id":"e2ce0e2730c62dba","step":3,"closed":false,"kind":"game","board":{"mode":"chain","deck":[8,28,9,41,19,22,27,11,3,32,29,70,38,6,44,25,67,16,60,46,30,36,10,13,57,43,40,21,66,48,71,64,58,0,45,53,42,34,18,51,63,20,37,49,31,65,79,17,56,80,68,5,75,59,76,73,74,62,35,50,39,52,72,55,47,1],"cards":[54,4,77,12,24,23,15,61,33,7,78,69],"dealt":[14,4,77,2,24,23,15,61,26,7,78,69,54,12,33],"last_set":[14,2,26]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[2,14,26],"at":"2026-03-14T12:00:09Z","players":["local:rui"]}],"picks":{"local:ida":[54]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null}','{}','[["phrase","setFound",{"labels":["listing",[1,4,9]," "],"score":1,"user":["who","local:rui",false]}]]',1773490209000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('133d1001189ceef9','local:ultra','set','shared/set/local:ultra',1,0,1,'{"id":"133d1001189ceef9","step":3,"closed":false,"kind":"game","board":{"mode":"ultra","deck":[5,21,71,67,16,44,78,62,33,31,35,38,69,77,2,55,73,19,29,3,26,12,54,40,64,8,66,25,59,52,65,13,34,32,36,63,60,47,45,6,72,27,74,37,9,39,41,75,15,43,58,1,80,61,7,56,11,50,18,23,14,70,17,22,46],"cards":[79,4,10,0,76,24,51,20,68,28,57,48],"dealt":[49,53,10,0,76,24,42,20,30,28,57,48,79,4,51,68],"last_set":[]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[30,42,49,53],"at":"2026-03-14T12:00:09Z","players":["local:rui"]}],"picks":{"local:ida":[79]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null}','{}','[["phrase","setFound",{"labels":["listing",[1,2,7,9]," "],"score":1,"user":["who","local:rui",false]}]]',1773490209000000,1773489609000000,NULL);
CREATE INDEX channels_community ON channels (community);
CREATE UNIQUE INDEX channels_overlay ON channels (overlay_digest);
CREATE INDEX channels_undelivered ON channels (id) WHERE last_event > delivered;
CREATE INDEX communities_payday ON communities (payday) WHERE payday IS NOT NULL;
CREATE INDEX events_age ON events (at);
CREATE INDEX ledger_wallet ON ledger (player, community);
CREATE INDEX members_chips ON members (community, chips);
CREATE INDEX members_nickname ON members (community, nickname_key) WHERE nickname_key IS NOT NULL;
CREATE INDEX members_ranking ON members (community, win_points, net_halves);
CREATE INDEX notes_ranking ON notes (community, board, score) WHERE score IS NOT NULL;
CREATE INDEX players_name ON players (name_key);
CREATE INDEX players_ranking ON players (platform, hidden, win_points, net_halves);
CREATE INDEX requests_age ON requests (at);
CREATE INDEX results_player ON results (player, community, game, round_id);
CREATE UNIQUE INDEX rounds_number ON rounds (game, number) WHERE number IS NOT NULL;
CREATE INDEX rounds_recent ON rounds (community, game, ended_at, id);
CREATE INDEX rounds_unstudied ON rounds (community, id) WHERE awaits_study IS NOT NULL;
CREATE INDEX tables_channel ON tables (channel, updated_at);
CREATE INDEX tables_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tables_over ON tables (updated_at) WHERE deadline IS NULL;
CREATE UNIQUE INDEX tables_slot ON tables (slot) WHERE slot IS NOT NULL;
COMMIT;
