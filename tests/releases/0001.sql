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
	last_event BIGINT NOT NULL, 
	delivered BIGINT NOT NULL, 
	lines_heard BIGINT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "channels" VALUES('discord:hosted','discord:1',NULL,'wHk7vT7r0naS08BM1STMdzJu_MfP7QJS',4,0,4,1773489609000000);
INSERT INTO "channels" VALUES('local:chain','local',NULL,'cAsKCQy4vTDY32bMXW6VutbIxJ1FNof1',3,3,3,1773489609000000);
INSERT INTO "channels" VALUES('local:insured','local',NULL,'-mB1IptjZtRIpBRxrQh2ebn0-PIy6tom',1,1,1,1773489609000000);
INSERT INTO "channels" VALUES('local:main','local',NULL,'h8iftZbcz-7Ddg04GHqbY2VXyq2e6dVL',23,23,26,1773489605000000);
INSERT INTO "channels" VALUES('local:normal','local',NULL,'byPgqMB2cpvQG7Li8Qbf2ntEMjSkcO8q',3,3,3,1773489609000000);
INSERT INTO "channels" VALUES('local:split','local',NULL,'qxNsBzOIZ7CGmclDm8POnerjlIu4UQRM',2,2,2,1773489609000000);
INSERT INTO "channels" VALUES('local:ultra','local',NULL,'tz8lRgTD1uFn3RsZtBvsIw0L_kdXAwQI',3,3,3,1773489609000000);
INSERT INTO "channels" VALUES('twitch:7','twitch:7',NULL,'nR-HcNz7TslAkxosho_2cBUO2W-FRB-_',1,0,1,1773489609000000);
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
INSERT INTO "events" VALUES('local:main',3,'8b39798edbfcef04',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:eva",false],"hand":["phrase","hand",{"cards":"7\u2660 J\u2660","total":17}]}]]," \u00b7 "],"dealer":"4\u2663","user":["listing",[["who","local:eva",false]],", "],"cards":["listing",["7\u2660 J\u2660"],", "],"total":["listing",[17],", "],"bet":["listing",[10],", "]}]]','[[null,["8b39798edbfcef04/"],true,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',4,'8b39798edbfcef04',2,'[["phrase","win",{"user":["who","local:eva",false],"card":"J\u2660","cards":"7\u2660 J\u2660","total":17,"dealer":["phrase","hand",{"cards":"4\u2663 7\u2666 2\u2660 10\u2663","total":23}],"prize":["phrase","amount.chips",{"amount":10}],"stake":["phrase","amount.chips",{"amount":10}],"standing":["phrase","amount.balance",{"balance":1010}],"amount":10,"balance":1010}],["phrase","nextHash",{"hash":"1b79f356b078dbe2db7024a45f7fd178172953f40fb0eefb7f798cc0e1c9f036","user":["who","local:eva",false]}]]','[[null,["8b39798edbfcef04/local:eva"],false,false],[null,[],false,true]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',5,'0746b03362c3d49a',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.junior",{}],"example":["listing",[1,2,3]," "],"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',6,'0746b03362c3d49a',2,'[["phrase","setFound",{"labels":["listing",[1,3,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',7,'0746b03362c3d49a',3,'[["phrase","setFound",{"labels":["listing",[5,6,11]," "],"score":1,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',8,'0746b03362c3d49a',4,'[["phrase","setFound",{"labels":["listing",[10,12,15]," "],"score":2,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',9,'0746b03362c3d49a',5,'[["phrase","setFound",{"labels":["listing",[2,7,16]," "],"score":3,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',10,'0746b03362c3d49a',6,'[["phrase","setFound",{"labels":["listing",[8,13,19]," "],"score":4,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',11,'0746b03362c3d49a',7,'[["phrase","setFound",{"labels":["listing",[14,22,24]," "],"score":5,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',12,'0746b03362c3d49a',8,'[["phrase","setFound",{"labels":["listing",[17,20,25]," "],"score":6,"user":["who","local:ida",false]}],["phrase","gameOver",{"id":"1","scores":["listing",[["phrase","set.row",{"place":1,"user":["who","local:ida",false],"score":6}],["phrase","set.row",{"place":2,"user":["who","local:rui",false],"score":1}]],"\n"],"time":["phrase","time.seconds",{"seconds":5}],"user":["who","local:ida",false]}]]','[[null,[],false,false],[null,["0746b03362c3d49a"],false,false]]',1773489605000000);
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
INSERT INTO "events" VALUES('local:split',1,'a9569327cdb9abb3',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:ida",false],"hand":["phrase","hand",{"cards":"8\u2660 8\u2665","total":16}]}]]," \u00b7 "],"dealer":"6\u2666","user":["listing",[["who","local:ida",false]],", "],"cards":["listing",["8\u2660 8\u2665"],", "],"total":["listing",[16],", "],"bet":["listing",[100],", "]}]]','[[null,["a9569327cdb9abb3/"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:split',2,'a9569327cdb9abb3',2,'[["phrase","split",{"user":["who","local:ida",false],"hands":["listing",[["phrase","hand",{"cards":"8\u2660 3\u2663","total":11}],["phrase","hand",{"cards":"8\u2665 10\u2666","total":18}]]," / "]}]]','[["a9569327cdb9abb3/local:ida",["a9569327cdb9abb3/local:ida"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:insured',1,'da43819cd889cddd',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:rui",false],"hand":["phrase","hand",{"cards":"10\u2660 9\u2665","total":19}]}]]," \u00b7 "],"dealer":"A\u2666","user":["listing",[["who","local:rui",false]],", "],"cards":["listing",["10\u2660 9\u2665"],", "],"total":["listing",[19],", "],"bet":["listing",[200],", "]}],["phrase","insuranceOffer",{"user":["listing",[["who","local:rui",false]],", "]}]]','[[null,["da43819cd889cddd/"],false,false],[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',1,'5e590b2b8823001b',1,'[["phrase","tableCreated",{"seats":7,"user":["who","discord:ida",false]}],["phrase","nextHash",{"hash":"e7cb74b77bbdaec4671afc4bd1250bea4cd1309bd82c66eac725efc98f117f7b","user":["who","discord:ida",false]}]]','[[null,[],false,false],[null,[],false,true]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',2,'5e590b2b8823001b',2,'[["phrase","joined",{"stake":["phrase","amount.forPoints",{}],"bet":0,"seat":2,"seats":7,"user":["who","discord:rui",false]}]]','[["5e590b2b8823001b/",[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',3,'5e590b2b8823001b',3,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","discord:ida",false],"hand":["phrase","hand",{"cards":"10\u2660 K\u2660","total":20}]}],["phrase","deal.seat",{"user":["who","discord:rui",false],"hand":["phrase","hand",{"cards":"10\u2665 6\u2665","total":16}]}]]," \u00b7 "],"dealer":"7\u2666","user":["listing",[["who","discord:ida",false],["who","discord:rui",false]],", "],"cards":["listing",["10\u2660 K\u2660","10\u2665 6\u2665"],", "],"total":["listing",[20,16],", "],"bet":["listing",[0,0],", "]}],["phrase","turn",{"user":["who","discord:ida",false],"cards":"10\u2660 K\u2660","total":20,"dealer":"7\u2666"}]]','[[null,["5e590b2b8823001b/"],false,false],["5e590b2b8823001b/discord:ida",["5e590b2b8823001b/discord:ida"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',4,'5e590b2b8823001b',4,'[["phrase","stood",{"user":["who","discord:ida",false],"cards":"10\u2660 K\u2660","total":20,"dealer":"7\u2666"}],["phrase","turn",{"user":["who","discord:rui",false],"cards":"10\u2665 6\u2665","total":16,"dealer":"7\u2666"}]]','[["5e590b2b8823001b/discord:ida",["5e590b2b8823001b/discord:ida"],false,false],["5e590b2b8823001b/discord:rui",["5e590b2b8823001b/discord:rui"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:7',1,'37b7206c2a92fa48',1,'[["phrase","start",{"stake":["phrase","amount.chips",{"amount":40}],"bet":40,"seconds":20,"user":["who","twitch:eva",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',1,'d938f07dd5f93e2a',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.normal",{}],"example":["listing",[1,2,3]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',2,'d938f07dd5f93e2a',2,'[["phrase","setFound",{"labels":["listing",[1,6,8]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',3,'d938f07dd5f93e2a',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',1,'c5beb76d98cd3343',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.chain",{}],"example":["listing",[1,2,3]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',2,'c5beb76d98cd3343',2,'[["phrase","setFound",{"labels":["listing",[1,4,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',3,'c5beb76d98cd3343',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',1,'bcf80f611706f43b',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.ultra",{}],"example":["listing",[1,2,3,4]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',2,'bcf80f611706f43b',2,'[["phrase","setFound",{"labels":["listing",[1,2,7,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',3,'bcf80f611706f43b',3,'[]','[]',1773489609000000);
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
INSERT INTO "ledger" VALUES(8,'local','local:eva',20,'payout',1773489600000000);
INSERT INTO "ledger" VALUES(9,'local','local:rui',1000,'start',1773489605000000);
INSERT INTO "ledger" VALUES(10,'local','local:ida',-100,'bet',1773489609000000);
INSERT INTO "ledger" VALUES(11,'local','local:ida',-100,'split',1773489609000000);
INSERT INTO "ledger" VALUES(12,'local','local:rui',-200,'bet',1773489609000000);
INSERT INTO "ledger" VALUES(13,'twitch:7','twitch:eva',1000,'start',1773489609000000);
INSERT INTO "ledger" VALUES(14,'twitch:7','twitch:eva',-40,'bet',1773489609000000);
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
INSERT INTO "members" VALUES('local:eva','local',NULL,NULL,1010,1000,1,2,NULL,0);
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
INSERT INTO "notes" VALUES('local:eva','local','blackjack.skill',NULL,'{"rounds":1,"result":1.0,"luck":1.001277062537559,"decisions":1,"best":1,"given_away":0.0,"habits":{}}');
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
INSERT INTO "players" VALUES('local:eva','local','eva','eva',0,1,2);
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
INSERT INTO "requests" VALUES('local:main','251c01004c83473ab2a5e30fa7cf9676',1773489600000000);
INSERT INTO "requests" VALUES('local:main','4d7a031f90414709816cdc356e3fc58f',1773489600000000);
INSERT INTO "requests" VALUES('local:main','81a2afa2f72c4cd1b461ce1d84cef8a9',1773489600000000);
INSERT INTO "requests" VALUES('local:main','918bd84f46a7419c84fb9558ca3b9dbc',1773489600000000);
INSERT INTO "requests" VALUES('local:main','ac65c899e7654ea284eeb9048331c328',1773489600000000);
INSERT INTO "requests" VALUES('local:main','b418fb7b3bd14dbdbd8852e9f88d5dd1',1773489600000000);
INSERT INTO "requests" VALUES('local:main','d8c6f5f831c0472997e993ce10f3e346',1773489600000000);
INSERT INTO "requests" VALUES('local:main','db8ab114ceea4889bcebd4c99f781d9e',1773489600000000);
INSERT INTO "requests" VALUES('local:main','f70ad4fa9fb043179d38933d8bc86e8d',1773489600000000);
INSERT INTO "requests" VALUES('local:main','2af398fb69fc4115ac70c7a56d19284f',1773489605000000);
INSERT INTO "requests" VALUES('local:main','35546ee8e6764a2d8e4ca08c163420c6',1773489605000000);
INSERT INTO "requests" VALUES('local:main','3e9598d3c1e14adbafe3fb73f53b4eb7',1773489605000000);
INSERT INTO "requests" VALUES('local:main','4acbc6bb11a94f5c91347d106b57b59b',1773489605000000);
INSERT INTO "requests" VALUES('local:main','6312e2e3c43245eb924157048e8b4d34',1773489605000000);
INSERT INTO "requests" VALUES('local:main','b2216f837a1842f9bfc74b799efeeb72',1773489605000000);
INSERT INTO "requests" VALUES('local:main','b516015c83e74f5395575fb4c20e4ab1',1773489605000000);
INSERT INTO "requests" VALUES('local:main','b95b5eb129be4aeca2332f94063da847',1773489605000000);
INSERT INTO "requests" VALUES('local:main','1bb3863b408a40a5abdef7a752aa4e7e',1773489607000000);
INSERT INTO "requests" VALUES('local:main','5d47cd02091241aca6a8afded56516d7',1773489607000000);
INSERT INTO "requests" VALUES('local:main','6de8e73af503444095374c9b7589ec74',1773489607000000);
INSERT INTO "requests" VALUES('local:main','8aefadadd5ac4865b3177f44f1a00741',1773489607000000);
INSERT INTO "requests" VALUES('local:main','ad04ea7edbf24ba19861de73b4197c27',1773489607000000);
INSERT INTO "requests" VALUES('local:main','ba717c414630404c8aec4d6f2b38a87b',1773489607000000);
INSERT INTO "requests" VALUES('local:main','c51c36becb0c4f748521558b8bd4865b',1773489607000000);
INSERT INTO "requests" VALUES('discord:hosted','724b1cc1900646a6a55bee5d30da01f9',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','b1cd898526c04199bdc0da119dd9905e',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','b81a1b74d47344a0ba0194d6e655743a',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','f17fc9629d0948e1b903e0c399d73327',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','2844d6bb34694218ac4cc40c934cc5be',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','91cdb0d60ce84df3aea6d3248ca48765',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','bbc82391ce1946e390efa4063c307e02',1773489609000000);
INSERT INTO "requests" VALUES('local:insured','4aae26ac25dd489d9dbe28815b62167f',1773489609000000);
INSERT INTO "requests" VALUES('local:main','43bcc81d605a42898adc665693874375',1773489609000000);
INSERT INTO "requests" VALUES('local:main','d88c602642c04f528ef8d0a17f1de8db',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','67751362e77645849acbd2cb2b12ead2',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','7019f8a866c64657800c3022c4271f6b',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','a36d4ad13a8e4890994b16ac5859ea42',1773489609000000);
INSERT INTO "requests" VALUES('local:split','1d869c687b1941d39409d8a338645ce2',1773489609000000);
INSERT INTO "requests" VALUES('local:split','40670ba65b5c4a5685224e86334d2819',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','168a93a7f08f45af904a7ac1e43fca73',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','49ba87a408de441abe6c31907cebe420',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','a88d3d50dba44178a6b7ab706182cf7b',1773489609000000);
INSERT INTO "requests" VALUES('twitch:7','0dbaf6087bfb4f1c9f0efa273cc1b4c9',1773489609000000);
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
INSERT INTO "results" VALUES(1,0,'local','blackjack','local:eva',10,1,2,'db8ab114ceea4889bcebd4c99f781d9e');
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
INSERT INTO "rounds" VALUES(1,'local','blackjack',NULL,1773489600000000,'{"format":1,"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","dealer":["4C","7D","2S","TC"],"seats":[{"stake":10,"insurance":0,"hands":[{"cards":["7S","JS"],"stake":10,"outcome":"win","chips":10}],"chips":10,"bets":1.0}],"decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["7S","JS"],"hands_held":1,"options":["hit","stand","double","surrender"]}]}',NULL);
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
INSERT INTO "seats" VALUES('discord:ida','discord:hosted','blackjack','5e590b2b8823001b');
INSERT INTO "seats" VALUES('discord:rui','discord:hosted','blackjack','5e590b2b8823001b');
INSERT INTO "seats" VALUES('local:ida','local:split','blackjack','a9569327cdb9abb3');
INSERT INTO "seats" VALUES('local:rui','local:insured','blackjack','da43819cd889cddd');
INSERT INTO "seats" VALUES('twitch:eva','twitch:7','blackjack','37b7206c2a92fa48');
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
INSERT INTO "tables" VALUES('8b39798edbfcef04','local:main','blackjack',NULL,0,1,1,'{"id":"8b39798edbfcef04","step":2,"closed":true,"kind":"private","seat_count":1,"sitters":[{"player":"local:eva","bet":10,"input":null,"kicked":false}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","shoe":{"key":"476a0f963d27c3ffb56d1cd15f144e5136476a2bf3d0af048ac8d1beae710d86","decks":2,"drawn":6,"stacked":[]},"seats":[{"player":"local:eva","bet":10,"input":"db8ab114ceea4889bcebd4c99f781d9e","hands":[{"cards":["7S","JS"],"stake":10,"doubled":false,"surrendered":false,"done":true}],"insurance":0}],"dealer":["4C","7D","2S","TC"],"phase":"over","decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["7S","JS"],"hands_held":1,"options":["hit","stand","double","surrender"]}]},"turns":{"local:eva":{"clock":null,"moved_at":2,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"join_bet":10,"payout":"3to2","self_opened":false,"next_hash":"1b79f356b078dbe2db7024a45f7fd178172953f40fb0eefb7f798cc0e1c9f036","hints":true}','{}','[["phrase","win",{"user":["who","local:eva",false],"card":"J\u2660","cards":"7\u2660 J\u2660","total":17,"dealer":["phrase","hand",{"cards":"4\u2663 7\u2666 2\u2660 10\u2663","total":23}],"prize":["phrase","amount.chips",{"amount":10}],"stake":["phrase","amount.chips",{"amount":10}],"standing":["phrase","amount.balance",{"balance":1010}],"amount":10,"balance":1010}]]',NULL,1773489600000000,NULL);
INSERT INTO "tables" VALUES('0746b03362c3d49a','local:main','set',NULL,1,1,1,'{"id":"0746b03362c3d49a","step":8,"closed":true,"kind":"game","board":{"mode":"junior","deck":[],"cards":[2,0,65,18,37,19],"dealt":[45,29,54,18,46,10,27,63,9,20,55,56,1,73,38,28,11,19,47,36,2,72,65,74,64,37,0],"last_set":[]},"starter":"local:ida","started_at":"2026-03-14T12:00:00Z","active_at":"2026-03-14T12:00:05Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1,"local:ida":6},"found":[{"cards":[9,45,54],"at":"2026-03-14T12:00:05Z","players":["local:rui"]},{"cards":[10,46,55],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[20,38,56],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[27,28,29],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[1,47,63],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[72,73,74],"at":"2026-03-14T12:00:05Z","players":["local:ida"]},{"cards":[11,36,64],"at":"2026-03-14T12:00:05Z","players":["local:ida"]}],"picks":{},"locked_until":{},"marked":[],"hinted":false,"ends_at":null}','{}','[["phrase","setFound",{"labels":["listing",[17,20,25]," "],"score":6,"user":["who","local:ida",false]}],["phrase","gameOver",{"id":"1","scores":["listing",[["phrase","set.row",{"place":1,"user":["who","local:ida",false],"score":6}],["phrase","set.row",{"place":2,"user":["who","local:rui",false],"score":1}]],"\n"],"time":["phrase","time.seconds",{"seconds":5}],"user":["who","local:ida",false]}]]',NULL,1773489605000000,NULL);
INSERT INTO "tables" VALUES('0ced3a736dbc0912','local:main','set',NULL,0,0,1,'{"id":"0ced3a736dbc0912","step":10,"closed":false,"kind":"puzzle","day":"2026-03-14","until":"2026-03-14T12:05:09Z"}','{}','[]',1773489909000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('a9569327cdb9abb3','local:split','blackjack',NULL,0,0,1,'{"id":"a9569327cdb9abb3","step":2,"closed":false,"kind":"private","seat_count":1,"sitters":[{"player":"local:ida","bet":100,"input":null,"kicked":false}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"9ef384dd9a6e7785c39faf42028ef10fba4d16cee68320eba68e778c499d7eea","shoe":{"key":"37069632ca89a8abfc7db7ddbc5ee21b33ce37ed6f87ca7fc4a90220fcba7e8e","decks":2,"drawn":0,"stacked":["8S","6D","8H","TC","3C","TD"]},"seats":[{"player":"local:ida","bet":100,"input":null,"hands":[{"cards":["8S","3C"],"stake":100,"doubled":false,"surrendered":false,"done":false},{"cards":["8H","TD"],"stake":100,"doubled":false,"surrendered":false,"done":false}],"insurance":0}],"dealer":["6D","TC"],"phase":"play","decisions":[{"seat":0,"move":"split","how":"chosen","cards":["8S","8H"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}]},"turns":{"local:ida":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null},"moved_at":2,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"join_bet":100,"payout":"3to2","self_opened":false,"next_hash":"0431b9230b94ed6a56daf71f0f8941001e60957c2e3726f0321e20d6851a6fb7","hints":true}','{"local:ida":200}','[["phrase","split",{"user":["who","local:ida",false],"hands":["listing",[["phrase","hand",{"cards":"8\u2660 3\u2663","total":11}],["phrase","hand",{"cards":"8\u2665 10\u2666","total":18}]]," / "]}]]',1773489639000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('da43819cd889cddd','local:insured','blackjack',NULL,0,0,1,'{"id":"da43819cd889cddd","step":1,"closed":false,"kind":"private","seat_count":1,"sitters":[{"player":"local:rui","bet":200,"input":null,"kicked":false}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"81160cabe56b11a045e54a009d49a59c7f1e5b7e7af4fbd32a371bde22584855","shoe":{"key":"0f71dffd0b34bb7c0053a88513568ca6e322c65e10a2ddf162e0ffa9a44617bd","decks":2,"drawn":0,"stacked":["TS","AD","9H","KC"]},"seats":[{"player":"local:rui","bet":200,"input":null,"hands":[{"cards":["TS","9H"],"stake":200,"doubled":false,"surrendered":false,"done":false}],"insurance":null}],"dealer":["AD","KC"],"phase":"insurance","decisions":[]},"turns":{"local:rui":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null},"moved_at":0,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"join_bet":200,"payout":"3to2","self_opened":false,"next_hash":"dcd862174778598270eb000235a1370b55dc2d19f0f9f2c57576f7dcd9406525","hints":true}','{"local:rui":200}','[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:rui",false],"hand":["phrase","hand",{"cards":"10\u2660 9\u2665","total":19}]}]]," \u00b7 "],"dealer":"A\u2666","user":["listing",[["who","local:rui",false]],", "],"cards":["listing",["10\u2660 9\u2665"],", "],"total":["listing",[19],", "],"bet":["listing",[200],", "]}],["phrase","insuranceOffer",{"user":["listing",[["who","local:rui",false]],", "]}]]',1773489639000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('5e590b2b8823001b','discord:hosted','blackjack','shared/blackjack/discord:hosted',1,0,1,'{"id":"5e590b2b8823001b","step":4,"closed":false,"kind":"hosted","seat_count":7,"sitters":[{"player":"discord:ida","bet":0,"input":null,"kicked":false},{"player":"discord:rui","bet":0,"input":null,"kicked":false}],"round":{"rules":{"decks":6,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":false,"turn_order":"seats"},"seed":"4f6248912e96c138f7ee153d6c05a8cdd2b7b0f733837a247d2b9dcdc163018b","shoe":{"key":"309cbc9c6634596e8e4ace0a24ecbbfd1e1f7d943ad8539430fc988c69ef55b2","decks":6,"drawn":0,"stacked":["TS","TH","7D","KS","6H","TD"]},"seats":[{"player":"discord:ida","bet":0,"input":"b1cd898526c04199bdc0da119dd9905e","hands":[{"cards":["TS","KS"],"stake":0,"doubled":false,"surrendered":false,"done":true}],"insurance":0},{"player":"discord:rui","bet":0,"input":"f17fc9629d0948e1b903e0c399d73327","hands":[{"cards":["TH","6H"],"stake":0,"doubled":false,"surrendered":false,"done":false}],"insurance":0}],"dealer":["7D","TD"],"phase":"play","decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["TS","KS"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}]},"turns":{"discord:ida":{"clock":null,"moved_at":4,"hinted":false},"discord:rui":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null},"moved_at":0,"hinted":false}},"turn_seconds":30,"dealt_at":3,"lobby_clock":{"ends":"2026-03-14T12:05:09Z","seconds":300,"awaits_step":null},"join_bet":0,"payout":"3to2","self_opened":false,"next_hash":"05ef3c18eebef38719da69ed06fa3885d24ba5f1bc09bd589a028bcdb1662ab9","hints":true}','{}','[["phrase","stood",{"user":["who","discord:ida",false],"cards":"10\u2660 K\u2660","total":20,"dealer":"7\u2666"}],["phrase","turn",{"user":["who","discord:rui",false],"cards":"10\u2665 6\u2665","total":16,"dealer":"7\u2666"}]]',1773489639000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('8491c53561ca5299','twitch:7','blackjack','community/blackjack/twitch:7',0,0,1,'{"id":"8491c53561ca5299","step":0,"closed":false,"kind":"opener","minutes":60,"next_at":"2026-03-14T13:00:09Z","unanswered":0,"lines_heard":0}','{}','[]',1773493209000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('37b7206c2a92fa48','twitch:7','blackjack','shared/blackjack/twitch:7',1,0,1,'{"id":"37b7206c2a92fa48","step":1,"closed":false,"kind":"quick","seat_count":3,"sitters":[{"player":"twitch:eva","bet":40,"input":null,"kicked":false}],"round":null,"turns":{},"turn_seconds":0,"dealt_at":0,"lobby_clock":{"ends":"2026-03-14T12:02:29Z","seconds":20,"awaits_step":1},"join_bet":40,"payout":"3to2","self_opened":false,"next_hash":null,"hints":true}','{"twitch:eva":40}','[["phrase","start",{"stake":["phrase","amount.chips",{"amount":40}],"bet":40,"seconds":20,"user":["who","twitch:eva",false]}]]',1773489749000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('d938f07dd5f93e2a','local:normal','set','shared/set/local:normal',1,0,1,'{"id":"d938f07dd5f93e2a","step":3,"closed":false,"kind":"game","board":{"mode":"normal","deck":[67,4,33,78,64,5,43,48,8,73,9,2,53,60,44,34,59,25,45,63,17,46,15,13,68,77,41,47,28,31,22,52,20,7,74,18,51,10,27,6,32,0,65,57,3,58,72,50,39,79,1,71,12,54,19,21,66,35,14,55,76,29,62,61,38,16],"cards":[37,42,69,26,80,23,36,24,11,49,40,30],"dealt":[70,42,69,26,80,75,36,56,11,49,40,30,37,23,24],"last_set":[]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[56,70,75],"at":"2026-03-14T12:00:09Z","players":["local:rui"]}],"picks":{"local:ida":[37]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null}','{}','[["phrase","setFound",{"labels":["listing",[1,6,8]," "],"score":1,"user":["who","local:rui",false]}]]',1773490209000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('c5beb76d98cd3343','local:chain','set','shared/set/local:chain',1,0,1,'{"id":"c5beb76d98cd3343","step":3,"closed":false,"kind":"game","board":{"mode":"chain","deck":[8,28,9,41,19,22,27,11,3,32,29,70,38,6,44,25,67,16,60,46,30,36,10,13,57,43,40,21,66,48,71,64,58,0,45,53,42,34,18,51,63,20,37,49,31,65,79,17,56,80,68,5,75,59,76,73,74,62,35,50,39,52,72,55,47,1],"cards":[54,4,77,12,24,23,15,61,33,7,78,69],"dealt":[14,4,77,2,24,23,15,61,26,7,78,69,54,12,33],"last_set":[14,2,26]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[2,14,26],"at":"2026-03-14T12:00:09Z","players":["local:rui"]}],"picks":{"local:ida":[54]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null}','{}','[["phrase","setFound",{"labels":["listing",[1,4,9]," "],"score":1,"user":["who","local:rui",false]}]]',1773490209000000,1773489609000000,NULL);
INSERT INTO "tables" VALUES('bcf80f611706f43b','local:ultra','set','shared/set/local:ultra',1,0,1,'{"id":"bcf80f611706f43b","step":3,"closed":false,"kind":"game","board":{"mode":"ultra","deck":[5,21,71,67,16,44,78,62,33,31,35,38,69,77,2,55,73,19,29,3,26,12,54,40,64,8,66,25,59,52,65,13,34,32,36,63,60,47,45,6,72,27,74,37,9,39,41,75,15,43,58,1,80,61,7,56,11,50,18,23,14,70,17,22,46],"cards":[79,4,10,0,76,24,51,20,68,28,57,48],"dealt":[49,53,10,0,76,24,42,20,30,28,57,48,79,4,51,68],"last_set":[]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[30,42,49,53],"at":"2026-03-14T12:00:09Z","players":["local:rui"]}],"picks":{"local:ida":[79]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null}','{}','[["phrase","setFound",{"labels":["listing",[1,2,7,9]," "],"score":1,"user":["who","local:rui",false]}]]',1773490209000000,1773489609000000,NULL);
CREATE INDEX channels_community ON channels (community);
CREATE UNIQUE INDEX channels_overlay ON channels (overlay_token);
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
