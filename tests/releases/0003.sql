BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
	unposted BOOLEAN, place TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "audit" VALUES(1,'local',1773489600000000,'host','setting',NULL,'currencyName','chips','shells',1,NULL);
INSERT INTO "audit" VALUES(2,'local',1773489600000000,'host','setting',NULL,'decks','6','2',1,NULL);
INSERT INTO "audit" VALUES(3,'local',1773489600000000,'host','setting',NULL,'allowInsurance','off','on',1,NULL);
INSERT INTO "audit" VALUES(4,'local',1773489600000000,'host','setting',NULL,'setChips','10','0',1,NULL);
INSERT INTO "audit" VALUES(5,'local',1773489600000000,'host','setting',NULL,'puzzleChips','100','0',1,NULL);
INSERT INTO "audit" VALUES(6,'local',1773489600000000,'local:mod','message',NULL,'win','$user wins $prize: $total vs $dealer. $standing','$user takes $prize!',1,NULL);
INSERT INTO "audit" VALUES(7,'twitch:7',1773489609000000,'host','setting',NULL,'maxPlayers','1','3',1,NULL);
INSERT INTO "audit" VALUES(8,'twitch:7',1773489609000000,'host','setting',NULL,'autoStartMin','0','60',1,NULL);
INSERT INTO "audit" VALUES(9,'twitch:7',1773489609000000,'host','setting',NULL,'chatChips','0','5',1,NULL);
INSERT INTO "audit" VALUES(10,'discord:2',1773489609000000,'host','connect',NULL,'Twitch',NULL,NULL,1,NULL);
INSERT INTO "audit" VALUES(11,'discord:2',1773489609000000,'discord:mod','block','twitch:troll',NULL,NULL,'86400',1,'discord:2');
INSERT INTO "audit" VALUES(12,'discord:2',1773489609000000,'discord:mod','schedule',NULL,'puzzle',NULL,'daily 09:00',1,'discord:2');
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
INSERT INTO "channels" VALUES('discord:20','discord:2',NULL,'LqlgKBdbtMZufY6Ts9l2OqzUaouAtDM8','dabd9466bc19e6ee7a76526e1876d46884f0a7d9f90133e9428bf7d30a14e66c',9,0,6,1773489609000000,NULL,'c03eeee4b54ee967','discord:2',NULL);
INSERT INTO "channels" VALUES('discord:hosted','discord:1',NULL,'niejF-bkXCxCQahTm_EfjD1DMcp-6end','920476a594c113e543af24fcedf0f405d365befacb6d204a1cb6067308d3ddcf',4,0,4,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:chain','local',NULL,'J4fpZ0J8upUVqlJr1_ZYYsd7pHtTnopN','e457f506f9dbe6b8ff6bd4b406fd797455b90883b33d12c95e2dbe915e22ac1b',3,3,3,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:contest','local',NULL,'pVtKCBEPE3Vg_Sr6OKmTpdyxNDoYvqZX','8a37dfff98563b588b7397817693d14d97058d49fbd50346966e9be7df6600de',3,3,3,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:insured','local',NULL,'IeptE-51g0bRCFShnkWxZDIBIGFwGFx2','d5efa9193bbafc3e81192633043c6181e15845216b5449b807e71d009ef61162',1,1,1,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:main','local',NULL,'Qpoio6R1QNewVZvT7aC6buPDF8E24nSg','9316030ddce515684852d5dc5fd71d140b8a67d3d384364f9a179436e5b3630f',23,23,26,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:normal','local',NULL,'dMvszEPPYwlquo2nrowk1LTuFo3giLFf','060f031579217b6d11bc522f05f7e71648be517a96490e0090bbf4f6ce647b0e',3,3,3,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:split','local',NULL,'1MNjmtjK_ap65rPKLDEXcoBtwxXcUEOO','6360959e9f76fc66b005c3060edc60730a7b80c79e78389735b0be3ae493c05b',2,2,2,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:ultra','local',NULL,'V9UGs64ImyzZCJipeQ0UU11_qhnw5GN1','0b70e2002fda3203f46a41527e101af05acc533416faa0a99a0c6d4e0e568d42',3,3,3,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('twitch:7','twitch:7',NULL,'cVClDfX6fxtMZGlzCrbAr_Mo828U9Sh7','3322e0f7ed0d9e7d1151387f1d314e5794a178c63c29ea8d5f66cfeb44ee6bf0',1,0,1,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('twitch:8','discord:2',NULL,'I3Rik4br2D45qVZe9oeN-_IX_DS86S5_','2b629b28f6e8b76b71c8b8dc7030572ecf3ebbc9278a9bacd7a7571b369c8082',7,0,5,1773489609000000,NULL,'c03eeee4b54ee967','twitch:8',NULL);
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
INSERT INTO "communities" VALUES('local',NULL,'{"allowInsurance": true, "currencyName": "shells", "decks": 2, "puzzleChips": 0, "setChips": 0}','{"win": "$user takes $prize!"}',1,NULL,1,NULL);
INSERT INTO "communities" VALUES('discord:1',NULL,'{}','{}',1,NULL,NULL,NULL);
INSERT INTO "communities" VALUES('twitch:7',NULL,'{"autoStartMin": 60, "chatChips": 5, "maxPlayers": 3}','{}',1,1773490209000000,2,NULL);
INSERT INTO "communities" VALUES('discord:2',NULL,'{"chips": true, "disabledCommands": [], "liveOnly": false}','{}',1,NULL,3,NULL);
INSERT INTO "communities" VALUES('twitch:8',NULL,'{}','{}',1,NULL,3,'discord:2');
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
INSERT INTO "events" VALUES('local:main',1,NULL,0,'[["phrase","daily",{"amount":100,"balance":1100,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',2,NULL,0,'[["phrase","gave",{"target":["who","local:mod",false],"amount":50,"balance":1050,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',3,'aa8da21032b63fe2',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:eva",false],"hand":["phrase","hand",{"cards":"10♥ 10♦","total":20}]}]]," · "],"dealer":"5♥","user":["listing",[["who","local:eva",false]],", "],"cards":["listing",["10♥ 10♦"],", "],"total":["listing",[20],", "],"bet":["listing",[10],", "]}]]','[[null,["aa8da21032b63fe2/"],true,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',4,'aa8da21032b63fe2',2,'[["phrase","win",{"user":["who","local:eva",false],"card":"10♦","cards":"10♥ 10♦","total":20,"dealer":["phrase","hand",{"cards":"5♥ J♠ K♣","total":25}],"prize":["phrase","amount.chips",{"amount":10}],"stake":["phrase","amount.chips",{"amount":10}],"standing":["phrase","amount.balance",{"balance":1010}],"amount":10,"balance":1010}],["phrase","nextHash",{"hash":"1b79f356b078dbe2db7024a45f7fd178172953f40fb0eefb7f798cc0e1c9f036","user":["who","local:eva",false]}]]','[[null,["aa8da21032b63fe2/local:eva"],false,false],[null,[],false,true]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',5,'b9997300739b64ce',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.junior",{}],"example":["listing",[1,2,3]," "],"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',6,'b9997300739b64ce',2,'[["phrase","setFound",{"labels":["listing",[1,3,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',7,'b9997300739b64ce',3,'[["phrase","setFound",{"labels":["listing",[5,6,11]," "],"score":1,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',8,'b9997300739b64ce',4,'[["phrase","setFound",{"labels":["listing",[10,12,15]," "],"score":2,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',9,'b9997300739b64ce',5,'[["phrase","setFound",{"labels":["listing",[2,7,16]," "],"score":3,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',10,'b9997300739b64ce',6,'[["phrase","setFound",{"labels":["listing",[8,13,19]," "],"score":4,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',11,'b9997300739b64ce',7,'[["phrase","setFound",{"labels":["listing",[14,22,24]," "],"score":5,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',12,'b9997300739b64ce',8,'[["phrase","setFound",{"labels":["listing",[17,20,25]," "],"score":6,"user":["who","local:ida",false]}],["phrase","gameOver",{"id":"1","scores":["listing",[["listing",[["phrase","set.row",{"place":1,"user":["who","local:ida",false],"score":6}],["phrase","set.row",{"place":2,"user":["who","local:rui",false],"score":1}]],"\n"],["phrase","set.newRatings",{"players":["listing",[["phrase","set.ratingChange",{"user":["who","local:ida",false],"rating":"1223","change":["number",22.857142857142854,0,true]}],["phrase","set.ratingChange",{"user":["who","local:rui",false],"rating":"1177","change":["number",-22.857142857142858,0,true]}]],", "]}]],"\n"],"time":["phrase","time.seconds",{"seconds":5}],"user":["who","local:ida",false]}],["phrase","badge",{"badges":["listing",[["phrase","badge.earned",{"users":["listing",[["who","local:ida",false]],", "],"name":["phrase","badge.fiveInARow",{}],"how":["phrase","badge.fiveInARow.how",{}]}]]," "],"user":["who","local:ida",false]}]]','[[null,[],false,false],[null,["b9997300739b64ce"],false,false],[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',13,'0ced3a736dbc0912',1,'[]','[]',1773489605000000);
INSERT INTO "events" VALUES('local:main',14,'0ced3a736dbc0912',2,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',15,'0ced3a736dbc0912',3,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',16,'0ced3a736dbc0912',4,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',17,'0ced3a736dbc0912',5,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',18,'0ced3a736dbc0912',6,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',19,'0ced3a736dbc0912',7,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',20,NULL,0,'[["phrase","puzzleSolved",{"user":["who","local:ida",false],"time":["phrase","time.seconds",{"seconds":2}],"streak":1,"place":1,"share":["phrase","puzzle.share",{"day":"2026-03-14","time":["phrase","time.seconds",{"seconds":2}],"misses":0,"streak":1}]}],["phrase","badge",{"badges":["listing",[["phrase","badge.earned",{"users":["listing",[["who","local:ida",false]],", "],"name":["phrase","badge.quickPuzzle",{}],"how":["phrase","badge.quickPuzzle.how",{}]}]]," "],"user":["who","local:ida",false]}]]','[[null,[],false,false],[null,[],false,false]]',1773489607000000);
INSERT INTO "events" VALUES('local:main',21,'0ced3a736dbc0912',8,'[]','[]',1773489607000000);
INSERT INTO "events" VALUES('local:main',22,'0ced3a736dbc0912',9,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:main',23,'0ced3a736dbc0912',10,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:split',1,'06d460907306a21b',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:ida",false],"hand":["phrase","hand",{"cards":"8♠ 8♥","total":16}]}]]," · "],"dealer":"6♦","user":["listing",[["who","local:ida",false]],", "],"cards":["listing",["8♠ 8♥"],", "],"total":["listing",[16],", "],"bet":["listing",[100],", "]}]]','[[null,["06d460907306a21b/"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:split',2,'06d460907306a21b',2,'[["phrase","split",{"user":["who","local:ida",false],"hands":["listing",[["phrase","hand",{"cards":"8♠ 3♣","total":11}],["phrase","hand",{"cards":"8♥ 10♦","total":18}]]," / "]}]]','[["06d460907306a21b/local:ida",["06d460907306a21b/local:ida"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:insured',1,'84e8ee84a1645ebb',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:rui",false],"hand":["phrase","hand",{"cards":"10♠ 9♥","total":19}]}]]," · "],"dealer":"A♦","user":["listing",[["who","local:rui",false]],", "],"cards":["listing",["10♠ 9♥"],", "],"total":["listing",[19],", "],"bet":["listing",[200],", "]}],["phrase","insuranceOffer",{"user":["listing",[["who","local:rui",false]],", "]}]]','[[null,["84e8ee84a1645ebb/"],false,false],[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',1,'6ca17d3554224bc4',1,'[["phrase","tableCreated",{"seats":7,"user":["who","discord:ida",false]}],["phrase","nextHash",{"hash":"e7cb74b77bbdaec4671afc4bd1250bea4cd1309bd82c66eac725efc98f117f7b","user":["who","discord:ida",false]}]]','[[null,[],false,false],[null,[],false,true]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',2,'6ca17d3554224bc4',2,'[["phrase","joined",{"stake":["phrase","amount.forPoints",{}],"bet":0,"seat":2,"seats":7,"user":["who","discord:rui",false]}]]','[["6ca17d3554224bc4/",[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',3,'6ca17d3554224bc4',3,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","discord:ida",false],"hand":["phrase","hand",{"cards":"10♠ K♠","total":20}]}],["phrase","deal.seat",{"user":["who","discord:rui",false],"hand":["phrase","hand",{"cards":"10♥ 6♥","total":16}]}]]," · "],"dealer":"7♦","user":["listing",[["who","discord:ida",false],["who","discord:rui",false]],", "],"cards":["listing",["10♠ K♠","10♥ 6♥"],", "],"total":["listing",[20,16],", "],"bet":["listing",[0,0],", "]}],["phrase","turn",{"user":["who","discord:ida",false],"cards":"10♠ K♠","total":20,"dealer":"7♦"}]]','[[null,["6ca17d3554224bc4/"],false,false],["6ca17d3554224bc4/discord:ida",["6ca17d3554224bc4/discord:ida"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',4,'6ca17d3554224bc4',4,'[["phrase","stood",{"user":["who","discord:ida",false],"cards":"10♠ K♠","total":20,"dealer":"7♦"}],["phrase","turn",{"user":["who","discord:rui",false],"cards":"10♥ 6♥","total":16,"dealer":"7♦"}]]','[["6ca17d3554224bc4/discord:ida",["6ca17d3554224bc4/discord:ida"],false,false],["6ca17d3554224bc4/discord:rui",["6ca17d3554224bc4/discord:rui"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:7',1,'e25d25bc4e5f66e7',1,'[["phrase","start",{"stake":["phrase","amount.chips",{"amount":40}],"bet":40,"seconds":20,"user":["who","twitch:eva",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',1,'dc4778932a29aaa2',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.normal",{}],"example":["listing",[1,2,3]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',2,'dc4778932a29aaa2',2,'[["phrase","setFound",{"labels":["listing",[1,6,8]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',3,'dc4778932a29aaa2',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',1,'3386ecc8ca0cbeb6',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.chain",{}],"example":["listing",[1,2,3]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',2,'3386ecc8ca0cbeb6',2,'[["phrase","setFound",{"labels":["listing",[1,4,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',3,'3386ecc8ca0cbeb6',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',1,'49dc0633a1db4c99',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.ultra",{}],"example":["listing",[1,2,3,4]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',2,'49dc0633a1db4c99',2,'[["phrase","setFound",{"labels":["phrase","set.withFifth",{"labels":["listing",[1,2,7,9]," "],"card":["phrase","set.card",{"number":["phrase","set.number.2",{}],"color":["phrase","set.color.purple.other",{}],"shading":["phrase","set.shading.solid.other",{}],"shape":["phrase","set.shape.oval.other",{}]}]}],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',3,'49dc0633a1db4c99',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',1,NULL,0,'[["phrase","connected",{"first":"Discord","second":"Twitch","kept":"Discord"}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',1,NULL,0,'[["phrase","connected",{"first":"Discord","second":"Twitch","kept":"Discord"}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',2,NULL,0,'[["phrase","linkAsk",{"user":["phrase","link.account",{"name":"bo","platform":"Discord"}],"other":["phrase","link.account",{"name":"bo_tv","platform":"Twitch"}],"first":["phrase","link.account",{"name":"bo","platform":"Discord"}],"second":["phrase","link.account",{"name":"bo_tv","platform":"Twitch"}],"moved":0,"back":1000}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',3,NULL,0,'[["phrase","linked",{"user":["phrase","link.account",{"name":"bo","platform":"Discord"}],"other":["phrase","link.account",{"name":"bo_tv","platform":"Twitch"}]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',2,NULL,0,'[["phrase","daily",{"amount":100,"balance":1100,"user":["who","twitch:troll",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',4,NULL,0,'[["phrase","blocked",{"target":["who","twitch:troll",false],"time":["phrase","block.for",{"time":["phrase","time.hours",{"hours":24,"minutes":0}]}],"user":["who","discord:mod",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',5,'de3bb1669f309786',1,'[["phrase","crowdOpen",{"how":["phrase","crowd.join.bet",{"bet":100}],"seconds":20,"user":["who","discord:rui",false]}],["phrase","nextHash",{"hash":"8f1cdc885803c79571901e792153ecc14c3aead94a3ee4b31a92a09e9177cd3c","user":["who","discord:rui",false]}]]','[[null,[],true,false],[null,[],false,true]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',3,'de3bb1669f309786',1,'[["phrase","crowdOpen",{"how":["phrase","crowd.join.bet",{"bet":100}],"seconds":20,"user":["who","discord:rui",false]}],["phrase","nextHash",{"hash":"8f1cdc885803c79571901e792153ecc14c3aead94a3ee4b31a92a09e9177cd3c","user":["who","discord:rui",false]}]]','[[null,[],true,false],[null,[],false,true]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',6,'de3bb1669f309786',2,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',4,'de3bb1669f309786',2,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',7,'de3bb1669f309786',3,'[["phrase","crowdDeal",{"crowd":["phrase","crowd.staked",{"players":["phrase","crowd.players.other",{"count":2}],"stake":["phrase","amount.chips",{"amount":150}]}],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["phrase","crowd.or",{"others":["listing",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}]],", "],"last":["phrase","crowd.command",{"command":"surrender"}]}],"seconds":20}],"user":["who","discord:rui",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',5,'de3bb1669f309786',3,'[["phrase","crowdDeal",{"crowd":["phrase","crowd.staked",{"players":["phrase","crowd.players.other",{"count":2}],"stake":["phrase","amount.chips",{"amount":150}]}],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["phrase","crowd.or",{"others":["listing",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}]],", "],"last":["phrase","crowd.command",{"command":"surrender"}]}],"seconds":20}],"user":["who","discord:rui",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',8,'de3bb1669f309786',4,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',6,'de3bb1669f309786',4,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',9,'de3bb1669f309786',5,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',7,'de3bb1669f309786',5,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:contest',1,'d5655cc14b3d4240',1,'[["phrase","tournamentOpen",{"hands":["phrase","crowd.hands.one",{"count":1}],"prize":["phrase","crowd.prize",{"prize":["phrase","amount.chips",{"amount":1000}]}],"seconds":60,"user":["who","local:mod",false]}],["phrase","nextHash",{"hash":"471d46b8c530795af8961b10119e7a82c763ad313bf8ca3ea40c1b5002d20036","user":["who","local:mod",false]}]]','[[null,[],true,false],[null,[],false,true]]',1773489609000000);
INSERT INTO "events" VALUES('local:contest',2,'d5655cc14b3d4240',2,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:contest',3,'d5655cc14b3d4240',3,'[["phrase","crowdDeal",{"crowd":["listing",[["phrase","crowd.handOf",{"hand":1,"hands":1}],["phrase","crowd.players.one",{"count":1}]],", "],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["phrase","crowd.or",{"others":["listing",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}]],", "],"last":["phrase","crowd.command",{"command":"surrender"}]}],"seconds":20}],"user":["who","local:mod",false]}]]','[[null,[],true,false]]',1773489609000000);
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
	at BIGINT NOT NULL, balance BIGINT, actor TEXT, other TEXT, round_key BIGINT, source TEXT, account TEXT, due BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "ledger" VALUES(1,'local','local:mod',1000,'start',1773489600000000,1000,NULL,NULL,NULL,'start/local','local:mod',NULL);
INSERT INTO "ledger" VALUES(2,'local','local:ida',1000,'start',1773489600000000,1000,NULL,NULL,NULL,'start/local','local:ida',NULL);
INSERT INTO "ledger" VALUES(3,'local','local:ida',100,'daily',1773489600000000,1100,'local:ida',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(4,'local','local:ida',-50,'gift',1773489600000000,1050,'local:ida','local:mod',NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(5,'local','local:mod',50,'gift',1773489600000000,1050,'local:ida','local:ida',NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(6,'local','local:eva',1000,'start',1773489600000000,1000,NULL,NULL,NULL,'start/local','local:eva',NULL);
INSERT INTO "ledger" VALUES(7,'local','local:eva',-10,'bet',1773489600000000,990,'local:eva',NULL,2045386220337363382,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(8,'local','local:eva',20,'payout',1773489600000000,1010,'local:eva',NULL,2045386220337363382,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(9,'local','local:rui',1000,'start',1773489605000000,1000,NULL,NULL,NULL,'start/local','local:rui',NULL);
INSERT INTO "ledger" VALUES(10,'local','local:ida',-100,'bet',1773489609000000,950,'local:ida',NULL,624217530792521339,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(11,'local','local:ida',-100,'split',1773489609000000,850,'local:ida',NULL,624217530792521339,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(12,'local','local:rui',-200,'bet',1773489609000000,800,'local:rui',NULL,4293553018026375122,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(13,'twitch:7','twitch:eva',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/twitch:7','twitch:eva',NULL);
INSERT INTO "ledger" VALUES(14,'twitch:7','twitch:eva',-40,'bet',1773489609000000,960,'twitch:eva',NULL,1681777129976937004,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(15,'discord:2','discord:bo',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/discord:2','discord:bo',NULL);
INSERT INTO "ledger" VALUES(16,'discord:2','twitch:bo_tv',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/twitch:8','twitch:bo_tv',NULL);
INSERT INTO "ledger" VALUES(17,'discord:2','twitch:bo_tv',-1000,'startBack',1773489609000000,0,'twitch:bo_tv',NULL,NULL,'start/twitch:8','twitch:bo_tv',NULL);
INSERT INTO "ledger" VALUES(18,'discord:2','twitch:troll',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/twitch:8','twitch:troll',NULL);
INSERT INTO "ledger" VALUES(19,'discord:2','twitch:troll',100,'daily',1773489609000000,1100,'twitch:troll',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(20,'discord:2','discord:mod',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/discord:2','discord:mod',NULL);
INSERT INTO "ledger" VALUES(21,'discord:2','discord:rui',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/discord:2','discord:rui',NULL);
INSERT INTO "ledger" VALUES(22,'discord:2','discord:rui',-100,'bet',1773489609000000,900,'discord:rui',NULL,1360635060504059003,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(23,'discord:2','discord:bo',-50,'bet',1773489609000000,950,'discord:bo',NULL,1360635060504059003,NULL,NULL,NULL);
CREATE TABLE "members" (
	player TEXT NOT NULL, 
	community TEXT NOT NULL, 
	nickname TEXT, 
	nickname_key TEXT, 
	chips BIGINT, 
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
	emptied BOOLEAN, aside BIGINT, 
	PRIMARY KEY (player, community), 
	CONSTRAINT members_no_overdraft CHECK (chips >= 0)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('discord:bo','discord:2',NULL,NULL,950,NULL,0,NULL,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,'twitch:bo_tv','*',NULL,NULL);
INSERT INTO "members" VALUES('discord:ida','discord:1',NULL,NULL,NULL,NULL,0,NULL,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('discord:mod','discord:2',NULL,NULL,1000,NULL,0,NULL,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:2',NULL,NULL);
INSERT INTO "members" VALUES('discord:rui','discord:1',NULL,NULL,NULL,NULL,0,NULL,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('discord:rui','discord:2',NULL,NULL,900,NULL,0,NULL,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:2',NULL,NULL);
INSERT INTO "members" VALUES('local:eva','local',NULL,NULL,1010,1,2,NULL,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('local:ida','local',NULL,NULL,850,NULL,0,1773489600000000,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('local:mod','local',NULL,NULL,1050,NULL,0,NULL,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('local:rui','local',NULL,NULL,800,NULL,0,NULL,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('twitch:eva','twitch:7',NULL,NULL,960,NULL,0,NULL,1,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('twitch:troll','discord:2',NULL,NULL,1100,NULL,0,1773489609000000,0,1773489609000000,NULL,NULL,NULL,1773576009000000,NULL,NULL,'twitch:8',NULL,NULL);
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
INSERT INTO "notes" VALUES('','discord:2','blackjack.seed/c03eeee4b54ee967',NULL,'{"seed":"ce6411f6fb058ab3a1718b9b87cbc5a7f39c967e26125db6c995e6a4220318e7","shown":true}');
INSERT INTO "notes" VALUES('','local','blackjack.seed/local:contest',NULL,'{"seed":"aef0256077db4d96534d814a5f1447022cea71236574a926b3ba784585405a55","shown":true}');
INSERT INTO "notes" VALUES('','local','set.totals',NULL,'{"completed":1,"cancelled":0,"seconds":5.0}');
INSERT INTO "notes" VALUES('discord:bo','discord:2','blackjack.crowd/c03eeee4b54ee967',-1.0,'{"table":"de3bb1669f309786","arrival":1,"outlet":"twitch:8","bet":50,"input":"d527c83c684323958f6b3758441d570f","choices":{"moves":["stand"],"could_double":true,"called_off":false},"progress":{"score":0,"given_away":0.0,"asked":0,"answered":0,"place":null},"removed":false}');
INSERT INTO "notes" VALUES('discord:rui','discord:2','blackjack.crowd/c03eeee4b54ee967',0.0,'{"table":"de3bb1669f309786","arrival":0,"outlet":"discord:20","bet":100,"input":null,"choices":{"moves":[],"could_double":true,"called_off":false},"progress":{"score":0,"given_away":0,"asked":0,"answered":0,"place":null},"removed":false}');
INSERT INTO "notes" VALUES('local:eva','local','blackjack.crowd/local:contest',0.0,'{"table":"d5655cc14b3d4240","arrival":0,"outlet":"local:contest","bet":0,"input":"feece3cd1530a36e81a98e6d20f1e0a9","choices":{"moves":[],"could_double":true,"called_off":false},"progress":{"score":0,"given_away":0,"asked":0,"answered":0,"place":null},"removed":false}');
INSERT INTO "notes" VALUES('local:eva','local','blackjack.seed/local:main',NULL,'{"seed":"62e6e282e5c1657c78c3a967b36711eb3906a7c8603d71d409e7a54d87bdc1f7","shown":true}');
INSERT INTO "notes" VALUES('local:eva','local','blackjack.skill',NULL,'{"rounds":1,"result":1.0,"luck":1.001277062537559,"decisions":1,"best":1,"given_away":0.0,"habits":{},"itemised_rounds":1,"run":1,"best_run":1,"unchosen":0,"unchosen_cost":0,"in_chips":{"rounds":1,"result":10,"edge":-0.0127706253755905,"slips":0.0,"unchosen_slips":0},"history":{"points":[[0,0,0]],"stride":1}}');
INSERT INTO "notes" VALUES('local:eva','local','progress/blackjack',NULL,'{"totals":{"rounds":1,"won":1},"bests":{"winRun":1,"bestMoves":1},"runs":{"winRun":1},"times":{},"complete":true,"untold":[]}');
INSERT INTO "notes" VALUES('local:eva','local','week/blackjack/2026-03-09',2.0,'{"score":2}');
INSERT INTO "notes" VALUES('local:ida','local','blackjack.seed/local:split',NULL,'{"seed":"a83c98033caae017ec903eb8d13710d7b14c1966162bd3b54c0a29d3d0e3f8c8","shown":true}');
INSERT INTO "notes" VALUES('local:ida','local','kept.limits',NULL,'{"daily":{"date":"2026-03-14","midnight":"2026-03-15T00:00:00Z"},"rescued_at":null,"gave_at":"2026-03-14T12:00:00Z","puzzle":null,"sets_day":null,"sets":0}');
INSERT INTO "notes" VALUES('local:ida','local','progress/daily',NULL,'{"totals":{},"bests":{"daily":1},"runs":{"daily":1},"times":{},"complete":false,"untold":[],"last":{"date":"2026-03-14","paid_at":"2026-03-14T12:00:00Z","lapses_at":"2026-03-16T00:00:00Z"},"bonus_owed":false}');
INSERT INTO "notes" VALUES('local:ida','local','progress/set',NULL,'{"totals":{"sets":6,"won":1},"bests":{"mode.junior":1,"modes":1,"setRun":6,"quickPuzzle":1,"puzzleRun":1},"runs":{},"times":{"puzzle":2.0},"complete":true,"untold":[]}');
INSERT INTO "notes" VALUES('local:ida','local','set.average',6.0,'{"games":1,"points":6}');
INSERT INTO "notes" VALUES('local:ida','local','set.puzzle',NULL,'{"day":"2026-03-14","started_at":"2026-03-14T12:00:05Z","picks":[],"found":[[1,5,11],[1,7,10],[2,4,10],[2,7,12],[3,6,9],[5,6,7]],"misses":0,"seconds":2.0,"streak":1,"last_solved":"2026-03-14"}');
INSERT INTO "notes" VALUES('local:ida','local','set.puzzle/2026-03-14',-2.0,'{"seconds":2.0}');
INSERT INTO "notes" VALUES('local:ida','local','set.rating/junior',1.22285714285714288958e+03,'{"rating":1222.857142857143,"rated_games":1,"best_seconds":5.0}');
INSERT INTO "notes" VALUES('local:ida','local','week/set/2026-03-09',6.0,'{"score":6}');
INSERT INTO "notes" VALUES('local:rui','local','blackjack.seed/local:insured',NULL,'{"seed":"6af1703e7a89f3baca974053ebea21b4e833d7deccbc1f10ccc5e9304fc1c1ea","shown":true}');
INSERT INTO "notes" VALUES('local:rui','local','progress/set',NULL,'{"totals":{"sets":1},"bests":{"mode.junior":1,"modes":1,"setRun":1},"runs":{},"times":{},"complete":true,"untold":[]}');
INSERT INTO "notes" VALUES('local:rui','local','set.average',1.0,'{"games":1,"points":1}');
INSERT INTO "notes" VALUES('local:rui','local','set.puzzle',NULL,'{"day":"2026-03-14","started_at":"2026-03-14T12:00:07Z","picks":[],"found":[[1,5,11],[1,7,10]],"misses":0,"seconds":null,"streak":0,"last_solved":null}');
INSERT INTO "notes" VALUES('local:rui','local','set.rating/junior',1.17714285714285711039e+03,'{"rating":1177.142857142857,"rated_games":1,"best_seconds":5.0}');
INSERT INTO "notes" VALUES('local:rui','local','week/set/2026-03-09',1.0,'{"score":1}');
INSERT INTO "notes" VALUES('twitch:troll','discord:2','kept.limits',NULL,'{"daily":{"date":"2026-03-14","midnight":"2026-03-15T00:00:00Z"},"rescued_at":null,"gave_at":null,"puzzle":null,"sets_day":null,"sets":0}');
INSERT INTO "notes" VALUES('twitch:troll','discord:2','progress/daily',NULL,'{"totals":{},"bests":{"daily":1},"runs":{"daily":1},"times":{},"complete":false,"untold":[],"last":{"date":"2026-03-14","paid_at":"2026-03-14T12:00:09Z","lapses_at":"2026-03-16T00:00:00Z"},"bonus_owed":false}');
CREATE TABLE players (
	id TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	hidden BOOLEAN NOT NULL, 
	win_points BIGINT, 
	net_halves BIGINT NOT NULL, linked_to TEXT, name_shown BOOLEAN, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('discord:bo','discord','bo','bo',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('discord:ida','discord','ida','ida',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('discord:mod','discord','mod','mod',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('discord:rui','discord','rui','rui',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('local:eva','local','eva','eva',0,1,2,NULL,NULL);
INSERT INTO "players" VALUES('local:ida','local','ida','ida',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('local:mod','local','mod','mod',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('local:rui','local','rui','rui',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('twitch:bo_tv','twitch','bo_tv','bo_tv',0,NULL,0,'discord:bo',NULL);
INSERT INTO "players" VALUES('twitch:eva','twitch','eva','eva',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('twitch:troll','twitch','troll','troll',0,NULL,0,NULL,NULL);
CREATE TABLE requests (
	channel TEXT NOT NULL, 
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (channel, id)
)
 WITHOUT ROWID

;
INSERT INTO "requests" VALUES('local:main','004ee449fad4c19026b3a53e316d6169',1773489600000000);
INSERT INTO "requests" VALUES('local:main','12f5885faf0ebea19e55a80b90644048',1773489600000000);
INSERT INTO "requests" VALUES('local:main','2b8d01420c6e07478f2a25b96bba0e43',1773489600000000);
INSERT INTO "requests" VALUES('local:main','4a4d2ea8a7c4dd5ae1ba2e87930b89d2',1773489600000000);
INSERT INTO "requests" VALUES('local:main','4e76eea77933ac85432a13fcd2e59b81',1773489600000000);
INSERT INTO "requests" VALUES('local:main','93b69c4fc5ebb13c112c947a9aa1c25b',1773489600000000);
INSERT INTO "requests" VALUES('local:main','be08c916aecaea2c611ef1fd919bd3cd',1773489600000000);
INSERT INTO "requests" VALUES('local:main','c5df470ec2cc496eb709d4c681a31255',1773489600000000);
INSERT INTO "requests" VALUES('local:main','d59326b629ef20bd309eba137402119f',1773489600000000);
INSERT INTO "requests" VALUES('local:main','1416f127020516cd27a58ba307a1b469',1773489605000000);
INSERT INTO "requests" VALUES('local:main','162348ea2bef9de9d27d7fadff1c8415',1773489605000000);
INSERT INTO "requests" VALUES('local:main','1cc6cb73ec42f71a583294442d6312b1',1773489605000000);
INSERT INTO "requests" VALUES('local:main','5978f30d662dd26ae48a131aab633a60',1773489605000000);
INSERT INTO "requests" VALUES('local:main','5f978975e077831f03e1c58e8cd16885',1773489605000000);
INSERT INTO "requests" VALUES('local:main','9947d90877779e2428e903326064eb12',1773489605000000);
INSERT INTO "requests" VALUES('local:main','af93e524e99cc8899f51b385b9ef62bf',1773489605000000);
INSERT INTO "requests" VALUES('local:main','dd5b7cd496daa87804ef52377179704f',1773489605000000);
INSERT INTO "requests" VALUES('local:main','2f1780722cb12a1c856e3e2821e1779a',1773489607000000);
INSERT INTO "requests" VALUES('local:main','569aabc0963b2fa4fca3f51b48020e0e',1773489607000000);
INSERT INTO "requests" VALUES('local:main','67a05a5968690b02847a98db6d45bd7b',1773489607000000);
INSERT INTO "requests" VALUES('local:main','afe6476cc3614355c44b22abfd8e372a',1773489607000000);
INSERT INTO "requests" VALUES('local:main','b52f0f57b5485a1011184ce9a563c23c',1773489607000000);
INSERT INTO "requests" VALUES('local:main','ebd6b929776e9f9d320c09f6081427dc',1773489607000000);
INSERT INTO "requests" VALUES('local:main','ef2d61e77bb8b3b68649b7cd6ad60e7f',1773489607000000);
INSERT INTO "requests" VALUES('discord:20','7ff43bcf280c9f4b50ed545eff88db6d',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','89df62c5d57cb38e4ea4b4b769c00f0e',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','9c496fabd1d6a5906bc10f90fedd028f',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','c4fa75969fac27f895ec7e6912354a0d',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','e67f8e2832d0f7f98f10942e2c78da67',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','fb28265db0691865d87bdd6fbe90e39b',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','08fe313c0d03aac2d16fa71d4f6d9375',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','1c2c47ec97c204109cc8721c10894078',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','1f4956f34b7d0137af5a4bff02a304ac',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','eb00a845b7349fb347bb0388a108af35',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','9594ed0179437636fdcef7839f2135ce',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','9fb2509569d038a63e3648092781ad83',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','f70cc91b11f68ae2656f7f58b06052b8',1773489609000000);
INSERT INTO "requests" VALUES('local:contest','de541c815896cda3c29b4bfc9ad31e25',1773489609000000);
INSERT INTO "requests" VALUES('local:contest','df928d40a687abc7b4ef927aae13348b',1773489609000000);
INSERT INTO "requests" VALUES('local:contest','feece3cd1530a36e81a98e6d20f1e0a9',1773489609000000);
INSERT INTO "requests" VALUES('local:insured','226bf578708ae44c663d5f504289471b',1773489609000000);
INSERT INTO "requests" VALUES('local:main','4cc77aedc5110969d60f4a8b42c85ec6',1773489609000000);
INSERT INTO "requests" VALUES('local:main','f9808b5bda08bbca22f4dfb69849f95e',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','2c62eb499348bae1616c6cd9e9aa998a',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','c2c09b7550186014b118d48e2055370d',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','c65bd905722fc06a79afa85a9ff0e4d9',1773489609000000);
INSERT INTO "requests" VALUES('local:split','4502a05b070921c0eb25aae4732dde17',1773489609000000);
INSERT INTO "requests" VALUES('local:split','c85f91cf255cde2e43c9f746d5dcf8aa',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','bb588a0945f48d2f38888f6cf817bc03',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','c84056d77de3b5bbb0cb96c22919ce86',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','df69c70fcf4a3b32860b31a5b83d7356',1773489609000000);
INSERT INTO "requests" VALUES('twitch:7','f6a586fac9f0dacce7818e1d47155376',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','143ae4fffd08ff3311d0407e722b76e7',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','1cf36bbd1a8b132f5915b9b292a66a08',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','9224ef1fa2f92b6065222ab8db17d762',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','d458f8ae0082e47f7523147228ac6901',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','d527c83c684323958f6b3758441d570f',1773489609000000);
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
INSERT INTO "results" VALUES(1,0,'local','blackjack','local:eva',10,1,2,'d59326b629ef20bd309eba137402119f');
INSERT INTO "results" VALUES(2,0,'local','set','local:rui',1,NULL,0,NULL);
INSERT INTO "results" VALUES(2,1,'local','set','local:ida',6,NULL,0,NULL);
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
	awaits_study BOOLEAN, round_key BIGINT, place TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES(1,'local','blackjack',NULL,1773489600000000,'{"format":3,"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","dealer":["5H","JS","KC"],"seats":[{"stake":10,"insurance":0,"hands":[{"cards":["TH","TD"],"stake":10,"outcome":"win","chips":10}],"chips":10,"bets":1.0}],"decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["TH","TD"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}],"input_hashes":["952b60f0cc6f789d6de43636166c122e"]}',NULL,2045386220337363382,NULL);
INSERT INTO "rounds" VALUES(2,'local','set',1,1773489605000000,'{"format":1,"mode":"junior","seconds":5.0,"cancelled":false,"hinted":false,"dealt":[45,29,54,18,46,10,27,63,9,20,55,56,1,73,38,28,11,19,47,36,2,72,65,74,64,37,0],"sets":[{"cards":[9,45,54],"seconds":5.0,"finders":[0]},{"cards":[10,46,55],"seconds":5.0,"finders":[1]},{"cards":[20,38,56],"seconds":5.0,"finders":[1]},{"cards":[27,28,29],"seconds":5.0,"finders":[1]},{"cards":[1,47,63],"seconds":5.0,"finders":[1]},{"cards":[72,73,74],"seconds":5.0,"finders":[1]},{"cards":[11,36,64],"seconds":5.0,"finders":[1]}]}',NULL,NULL,NULL);
CREATE TABLE seats (
	player TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	game TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (player, channel, game)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('discord:bo','c03eeee4b54ee967','blackjack','de3bb1669f309786');
INSERT INTO "seats" VALUES('discord:ida','discord:hosted','blackjack','6ca17d3554224bc4');
INSERT INTO "seats" VALUES('discord:rui','c03eeee4b54ee967','blackjack','de3bb1669f309786');
INSERT INTO "seats" VALUES('discord:rui','discord:hosted','blackjack','6ca17d3554224bc4');
INSERT INTO "seats" VALUES('local:eva','local:contest','blackjack','d5655cc14b3d4240');
INSERT INTO "seats" VALUES('local:ida','local:split','blackjack','06d460907306a21b');
INSERT INTO "seats" VALUES('local:rui','local:insured','blackjack','84e8ee84a1645ebb');
INSERT INTO "seats" VALUES('twitch:eva','twitch:7','blackjack','e25d25bc4e5f66e7');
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
INSERT INTO "tables" VALUES('aa8da21032b63fe2','local:main','blackjack',NULL,0,1,3,'{"id":"aa8da21032b63fe2","step":2,"closed":true,"kind":"private","seat_count":1,"sitters":[{"player":"local:eva","bet":10,"input":null,"outlet":"local:main","kicked":false,"missed":0}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","shoe":{"key":"2172623ccf404629d315908314106d5bb2c93fb58d4d2f298cecff9f1df97ae2","decks":2,"drawn":5,"stacked":[]},"seats":[{"player":"local:eva","bet":10,"input":null,"hands":[{"cards":["TH","TD"],"stake":10,"doubled":false,"surrendered":false,"done":true,"called_off":false}],"insurance":0}],"dealer":["5H","JS","KC"],"phase":"over","decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["TH","TD"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}],"input_hashes":["952b60f0cc6f789d6de43636166c122e"]},"turns":{"local:eva":{"clock":null,"moved_at":2,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"host_clock":null,"host_away":false,"unshown_since":null,"join_bet":10,"payout":"3to2","self_opened":false,"next_hash":"1b79f356b078dbe2db7024a45f7fd178172953f40fb0eefb7f798cc0e1c9f036","hints":true}','{}','[["phrase","win",{"user":["who","local:eva",false],"card":"10♦","cards":"10♥ 10♦","total":20,"dealer":["phrase","hand",{"cards":"5♥ J♠ K♣","total":25}],"prize":["phrase","amount.chips",{"amount":10}],"stake":["phrase","amount.chips",{"amount":10}],"standing":["phrase","amount.balance",{"balance":1010}],"amount":10,"balance":1010}]]',NULL,1773489600000000,NULL,4,NULL);
INSERT INTO "tables" VALUES('b9997300739b64ce','local:main','set',NULL,1,1,2,'{"id":"b9997300739b64ce","step":8,"closed":true,"kind":"game","board":{"mode":"junior","deck":[],"cards":[2,0,65,18,37,19],"dealt":[45,29,54,18,46,10,27,63,9,20,55,56,1,73,38,28,11,19,47,36,2,72,65,74,64,37,0],"last_set":[]},"starter":"local:ida","started_at":"2026-03-14T12:00:00Z","active_at":"2026-03-14T12:00:05Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1,"local:ida":6},"found":[{"cards":[9,45,54],"at":"2026-03-14T12:00:05Z","players":["local:rui"],"step":2},{"cards":[10,46,55],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":3},{"cards":[20,38,56],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":4},{"cards":[27,28,29],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":5},{"cards":[1,47,63],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":6},{"cards":[72,73,74],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":7},{"cards":[11,36,64],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":8}],"picks":{},"locked_until":{},"marked":[],"hinted":false,"ends_at":null,"closes_at":null,"outrun_at":{},"rating_changes":{"local:rui":{"rating":1177.142857142857,"change":-22.857142857142858},"local:ida":{"rating":1222.857142857143,"change":22.857142857142854}}}','{}','[["phrase","setFound",{"labels":["listing",[17,20,25]," "],"score":6,"user":["who","local:ida",false]}],["phrase","gameOver",{"id":"1","scores":["listing",[["listing",[["phrase","set.row",{"place":1,"user":["who","local:ida",false],"score":6}],["phrase","set.row",{"place":2,"user":["who","local:rui",false],"score":1}]],"\n"],["phrase","set.newRatings",{"players":["listing",[["phrase","set.ratingChange",{"user":["who","local:ida",false],"rating":"1223","change":["number",22.857142857142854,0,true]}],["phrase","set.ratingChange",{"user":["who","local:rui",false],"rating":"1177","change":["number",-22.857142857142858,0,true]}]],", "]}]],"\n"],"time":["phrase","time.seconds",{"seconds":5}],"user":["who","local:ida",false]}],["phrase","badge",{"badges":["listing",[["phrase","badge.earned",{"users":["listing",[["who","local:ida",false]],", "],"name":["phrase","badge.fiveInARow",{}],"how":["phrase","badge.fiveInARow.how",{}]}]]," "],"user":["who","local:ida",false]}]]',NULL,1773489605000000,NULL,12,NULL);
INSERT INTO "tables" VALUES('0ced3a736dbc0912','local:main','set',NULL,0,0,2,'{"id":"0ced3a736dbc0912","step":10,"closed":false,"kind":"puzzle","day":"2026-03-14","until":"2026-03-14T12:05:09Z"}','{}','[]',1773489909000000,1773489609000000,NULL,23,NULL);
INSERT INTO "tables" VALUES('06d460907306a21b','local:split','blackjack',NULL,0,0,3,'{"id":"06d460907306a21b","step":2,"closed":false,"kind":"private","seat_count":1,"sitters":[{"player":"local:ida","bet":100,"input":null,"outlet":"local:split","kicked":false,"missed":0}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"9ef384dd9a6e7785c39faf42028ef10fba4d16cee68320eba68e778c499d7eea","shoe":{"key":"64141944d25558f4d07e43f788c6130e11e85a36067e577bccc02ce13e4e5627","decks":2,"drawn":0,"stacked":["8S","6D","8H","TC","3C","TD"]},"seats":[{"player":"local:ida","bet":100,"input":null,"hands":[{"cards":["8S","3C"],"stake":100,"doubled":false,"surrendered":false,"done":false,"called_off":false},{"cards":["8H","TD"],"stake":100,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":0}],"dealer":["6D","TC"],"phase":"play","decisions":[{"seat":0,"move":"split","how":"chosen","cards":["8S","8H"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}],"input_hashes":[""]},"turns":{"local:ida":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null,"was_shown":false,"outlet":null},"moved_at":2,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"host_clock":null,"host_away":false,"unshown_since":null,"join_bet":100,"payout":"3to2","self_opened":false,"next_hash":"0431b9230b94ed6a56daf71f0f8941001e60957c2e3726f0321e20d6851a6fb7","hints":true}','{"local:ida":200}','[["phrase","split",{"user":["who","local:ida",false],"hands":["listing",[["phrase","hand",{"cards":"8♠ 3♣","total":11}],["phrase","hand",{"cards":"8♥ 10♦","total":18}]]," / "]}]]',1773489639000000,1773489609000000,NULL,2,624217530792521339);
INSERT INTO "tables" VALUES('84e8ee84a1645ebb','local:insured','blackjack',NULL,0,0,3,'{"id":"84e8ee84a1645ebb","step":1,"closed":false,"kind":"private","seat_count":1,"sitters":[{"player":"local:rui","bet":200,"input":null,"outlet":"local:insured","kicked":false,"missed":0}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"81160cabe56b11a045e54a009d49a59c7f1e5b7e7af4fbd32a371bde22584855","shoe":{"key":"25f0172b9c4c1e1eb2ed677c933ea087a3096592a85bcc7cfab1757560c25833","decks":2,"drawn":0,"stacked":["TS","AD","9H","KC"]},"seats":[{"player":"local:rui","bet":200,"input":null,"hands":[{"cards":["TS","9H"],"stake":200,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":null}],"dealer":["AD","KC"],"phase":"insurance","decisions":[],"input_hashes":[""]},"turns":{"local:rui":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null,"was_shown":false,"outlet":null},"moved_at":0,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"host_clock":null,"host_away":false,"unshown_since":null,"join_bet":200,"payout":"3to2","self_opened":false,"next_hash":"dcd862174778598270eb000235a1370b55dc2d19f0f9f2c57576f7dcd9406525","hints":true}','{"local:rui":200}','[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:rui",false],"hand":["phrase","hand",{"cards":"10♠ 9♥","total":19}]}]]," · "],"dealer":"A♦","user":["listing",[["who","local:rui",false]],", "],"cards":["listing",["10♠ 9♥"],", "],"total":["listing",[19],", "],"bet":["listing",[200],", "]}],["phrase","insuranceOffer",{"user":["listing",[["who","local:rui",false]],", "]}]]',1773489639000000,1773489609000000,NULL,1,4293553018026375122);
INSERT INTO "tables" VALUES('6ca17d3554224bc4','discord:hosted','blackjack','shared/blackjack/discord:hosted',1,0,3,'{"id":"6ca17d3554224bc4","step":4,"closed":false,"kind":"hosted","seat_count":7,"sitters":[{"player":"discord:ida","bet":0,"input":null,"outlet":"discord:hosted","kicked":false,"missed":0},{"player":"discord:rui","bet":0,"input":null,"outlet":"discord:hosted","kicked":false,"missed":0}],"round":{"rules":{"decks":6,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":false,"turn_order":"seats"},"seed":"4f6248912e96c138f7ee153d6c05a8cdd2b7b0f733837a247d2b9dcdc163018b","shoe":{"key":"b22acfa8d98c80a322239e0ad9cd27e55d618b63e63b97f33a9fd5a7f3b7ec33","decks":6,"drawn":0,"stacked":["TS","TH","7D","KS","6H","TD"]},"seats":[{"player":"discord:ida","bet":0,"input":"1f4956f34b7d0137af5a4bff02a304ac","hands":[{"cards":["TS","KS"],"stake":0,"doubled":false,"surrendered":false,"done":true,"called_off":false}],"insurance":0},{"player":"discord:rui","bet":0,"input":"1c2c47ec97c204109cc8721c10894078","hands":[{"cards":["TH","6H"],"stake":0,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":0}],"dealer":["7D","TD"],"phase":"play","decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["TS","KS"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}],"input_hashes":["627b4b3281c5bd4a5ab751e43c42297d","0d49d81f301971325c6657bb18ecf3cf"]},"turns":{"discord:ida":{"clock":null,"moved_at":4,"hinted":false},"discord:rui":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null,"was_shown":false,"outlet":null},"moved_at":0,"hinted":false}},"turn_seconds":30,"dealt_at":3,"lobby_clock":{"ends":"2026-03-14T12:05:09Z","seconds":300,"awaits_step":null,"was_shown":false,"outlet":null},"host_clock":{"ends":"2026-03-14T12:01:09Z","seconds":60,"awaits_step":null,"was_shown":false,"outlet":null},"host_away":false,"unshown_since":null,"join_bet":0,"payout":"3to2","self_opened":false,"next_hash":"05ef3c18eebef38719da69ed06fa3885d24ba5f1bc09bd589a028bcdb1662ab9","hints":true}','{}','[["phrase","stood",{"user":["who","discord:ida",false],"cards":"10♠ K♠","total":20,"dealer":"7♦"}],["phrase","turn",{"user":["who","discord:rui",false],"cards":"10♥ 6♥","total":16,"dealer":"7♦"}]]',1773489639000000,1773489609000000,NULL,4,NULL);
INSERT INTO "tables" VALUES('40a37a848d21d2dd','twitch:7','blackjack','community/blackjack/twitch:7',0,0,3,'{"id":"40a37a848d21d2dd","step":0,"closed":false,"kind":"opener","minutes":60,"next_at":"2026-03-14T13:00:09Z","unanswered":0,"lines_heard":0}','{}','[]',1773493209000000,1773489609000000,NULL,0,NULL);
INSERT INTO "tables" VALUES('e25d25bc4e5f66e7','twitch:7','blackjack','shared/blackjack/twitch:7',1,0,3,'{"id":"e25d25bc4e5f66e7","step":1,"closed":false,"kind":"quick","seat_count":3,"sitters":[{"player":"twitch:eva","bet":40,"input":null,"outlet":"twitch:7","kicked":false,"missed":0}],"round":null,"turns":{},"turn_seconds":0,"dealt_at":0,"lobby_clock":{"ends":"2026-03-14T12:02:29Z","seconds":20,"awaits_step":1,"was_shown":false,"outlet":null},"host_clock":null,"host_away":false,"unshown_since":null,"join_bet":40,"payout":"3to2","self_opened":false,"next_hash":null,"hints":true}','{"twitch:eva":40}','[["phrase","start",{"stake":["phrase","amount.chips",{"amount":40}],"bet":40,"seconds":20,"user":["who","twitch:eva",false]}]]',1773489749000000,1773489609000000,NULL,1,1681777129976937004);
INSERT INTO "tables" VALUES('dc4778932a29aaa2','local:normal','set','shared/set/local:normal',1,0,2,'{"id":"dc4778932a29aaa2","step":3,"closed":false,"kind":"game","board":{"mode":"normal","deck":[67,4,33,78,64,5,43,48,8,73,9,2,53,60,44,34,59,25,45,63,17,46,15,13,68,77,41,47,28,31,22,52,20,7,74,18,51,10,27,6,32,0,65,57,3,58,72,50,39,79,1,71,12,54,19,21,66,35,14,55,76,29,62,61,38,16],"cards":[37,42,69,26,80,23,36,24,11,49,40,30],"dealt":[70,42,69,26,80,75,36,56,11,49,40,30,37,23,24],"last_set":[]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[56,70,75],"at":"2026-03-14T12:00:09Z","players":["local:rui"],"step":2}],"picks":{"local:ida":[37]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null,"closes_at":null,"outrun_at":{},"rating_changes":{}}','{}','[["phrase","setFound",{"labels":["listing",[1,6,8]," "],"score":1,"user":["who","local:rui",false]}]]',1773490149000000,1773489609000000,NULL,3,NULL);
INSERT INTO "tables" VALUES('3386ecc8ca0cbeb6','local:chain','set','shared/set/local:chain',1,0,2,'{"id":"3386ecc8ca0cbeb6","step":3,"closed":false,"kind":"game","board":{"mode":"chain","deck":[8,28,9,41,19,22,27,11,3,32,29,70,38,6,44,25,67,16,60,46,30,36,10,13,57,43,40,21,66,48,71,64,58,0,45,53,42,34,18,51,63,20,37,49,31,65,79,17,56,80,68,5,75,59,76,73,74,62,35,50,39,52,72,55,47,1],"cards":[54,4,77,12,24,23,15,61,33,7,78,69],"dealt":[14,4,77,2,24,23,15,61,26,7,78,69,54,12,33],"last_set":[14,2,26]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[2,14,26],"at":"2026-03-14T12:00:09Z","players":["local:rui"],"step":2}],"picks":{"local:ida":[54]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null,"closes_at":null,"outrun_at":{},"rating_changes":{}}','{}','[["phrase","setFound",{"labels":["listing",[1,4,9]," "],"score":1,"user":["who","local:rui",false]}]]',1773490149000000,1773489609000000,NULL,3,NULL);
INSERT INTO "tables" VALUES('49dc0633a1db4c99','local:ultra','set','shared/set/local:ultra',1,0,2,'{"id":"49dc0633a1db4c99","step":3,"closed":false,"kind":"game","board":{"mode":"ultra","deck":[5,21,71,67,16,44,78,62,33,31,35,38,69,77,2,55,73,19,29,3,26,12,54,40,64,8,66,25,59,52,65,13,34,32,36,63,60,47,45,6,72,27,74,37,9,39,41,75,15,43,58,1,80,61,7,56,11,50,18,23,14,70,17,22,46],"cards":[79,4,10,0,76,24,51,20,68,28,57,48],"dealt":[49,53,10,0,76,24,42,20,30,28,57,48,79,4,51,68],"last_set":[]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[30,42,49,53],"at":"2026-03-14T12:00:09Z","players":["local:rui"],"step":2}],"picks":{"local:ida":[79]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null,"closes_at":null,"outrun_at":{},"rating_changes":{}}','{}','[["phrase","setFound",{"labels":["phrase","set.withFifth",{"labels":["listing",[1,2,7,9]," "],"card":["phrase","set.card",{"number":["phrase","set.number.2",{}],"color":["phrase","set.color.purple.other",{}],"shading":["phrase","set.shading.solid.other",{}],"shape":["phrase","set.shape.oval.other",{}]}]}],"score":1,"user":["who","local:rui",false]}]]',1773490149000000,1773489609000000,NULL,3,NULL);
INSERT INTO "tables" VALUES('7e244eb08152a2ef','discord:20','blackjack',NULL,0,1,3,'{"id":"7e244eb08152a2ef","step":0,"closed":true,"kind":"opener","minutes":0,"next_at":"2026-03-14T12:00:09Z","unanswered":0,"lines_heard":0}','{}','[]',NULL,1773489609000000,NULL,1,NULL);
INSERT INTO "tables" VALUES('de3bb1669f309786','discord:20','blackjack','shared/blackjack/c03eeee4b54ee967',1,0,3,'{"id":"de3bb1669f309786","step":5,"closed":false,"kind":"crowd","opener":"discord:rui","capacity":10000,"players":2,"arrivals":2,"staked":150,"example_bet":100,"suggested_bets":[10,100,500],"payout":"3to2","repeats":false,"tournament":null,"round":{"round":{"rules":{"decks":6,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":1,"allow_surrender":true,"allow_insurance":false,"turn_order":"together"},"seed":"6ac0ec5d6a863df0ae914591b301ece846c174d90dcfc00a300babd8a94cc7bf","shoe":{"key":"3c3debb7060aac538c8f3dfb8f6239f004a41b4ba049d784dc78c8fed10e949a","decks":6,"drawn":0,"stacked":["TS","9D","TC","8H"]},"seats":[{"player":"crowd","bet":0,"input":"98fb00628f60677522141c2292f96043878f8734807d827b88647b4813c2f7ea","hands":[{"cards":["TS","TC"],"stake":0,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":0}],"dealer":["9D","8H"],"phase":"play","decisions":[],"input_hashes":null},"steps":[{"asked":2,"answers":{"stand":1},"called_off":0}]},"results":null,"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":false,"outlet":null},"asked_at":3,"turns":{"discord:20":{"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":false,"outlet":"discord:20"},"sent":true,"silent":1,"hit":0},"twitch:8":{"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":true,"outlet":"twitch:8"},"sent":true,"silent":0,"hit":0}},"cut_off":[],"next_hash":"152c1c6def76f3b409c3e3b2a00a9068c9c92e0124595864b85a69b9d556664d","played_in":["discord:20","twitch:8"]}','{}','[["phrase","crowdDeal",{"crowd":["phrase","crowd.staked",{"players":["phrase","crowd.players.other",{"count":2}],"stake":["phrase","amount.chips",{"amount":150}]}],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["phrase","crowd.or",{"others":["listing",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}]],", "],"last":["phrase","crowd.command",{"command":"surrender"}]}],"seconds":20}],"user":["who","discord:rui",false]}]]',1773489629000000,1773489609000000,NULL,9,1360635060504059003);
INSERT INTO "tables" VALUES('d5655cc14b3d4240','local:contest','blackjack','shared/blackjack/local:contest',1,0,3,'{"id":"d5655cc14b3d4240","step":3,"closed":false,"kind":"crowd","opener":"local:mod","capacity":10000,"players":1,"arrivals":1,"staked":0,"example_bet":0,"suggested_bets":[],"payout":"3to2","repeats":false,"tournament":{"hands":1,"prize":1000,"played":0,"replays":0,"leaders":[],"awards":null},"round":{"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":1,"allow_surrender":true,"allow_insurance":false,"turn_order":"together"},"seed":"15076b753b4be0a35909796fb5d5585f12c614df68b3b589a14da42d79453535","shoe":{"key":"7fb3324aba03bd0a9b337eb594c64a6d04578313f8c666f36d4353f0a686ce6a","decks":2,"drawn":0,"stacked":["TS","9D","TC","8H"]},"seats":[{"player":"crowd","bet":0,"input":"0f692cdaa81d084e0915f0fc5c00210a761fddfad0afef0244054d25379cdf57","hands":[{"cards":["TS","TC"],"stake":0,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":0}],"dealer":["9D","8H"],"phase":"play","decisions":[],"input_hashes":null},"steps":[{"asked":1,"answers":{},"called_off":0}]},"results":null,"clock":{"ends":"2026-03-14T12:01:09Z","seconds":60,"awaits_step":null,"was_shown":false,"outlet":null},"asked_at":3,"turns":{"local:contest":{"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":false,"outlet":null},"sent":true,"silent":1,"hit":0}},"cut_off":[],"next_hash":"e4992114b1b1d44fa5c4277d7bc818d56e3506a91ad17e6d472fbe1887ee86f3","played_in":["local:contest"]}','{}','[["phrase","crowdDeal",{"crowd":["listing",[["phrase","crowd.handOf",{"hand":1,"hands":1}],["phrase","crowd.players.one",{"count":1}]],", "],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["phrase","crowd.or",{"others":["listing",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}]],", "],"last":["phrase","crowd.command",{"command":"surrender"}]}],"seconds":20}],"user":["who","local:mod",false]}]]',1773489629000000,1773489609000000,NULL,3,NULL);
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
INSERT INTO "timers" VALUES('discord:2','schedule/discord:20/puzzle','discord:20',1773565200000000,'{"days":[0,1,2,3,4,5,6],"at":"09:00:00","last":null}');
INSERT INTO "timers" VALUES('discord:2','unblock/twitch:troll','discord:20',1773576009000000,'');
INSERT INTO "timers" VALUES('local','week/2026-03-09','local:main',1773619200000000,'');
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
	moved BIGINT, problem TEXT, 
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
CREATE INDEX ledger_openings ON ledger (account) WHERE account IS NOT NULL;
COMMIT;
