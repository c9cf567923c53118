BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE api_commands (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE api_events (
	place TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	played_in TEXT NOT NULL, 
	player TEXT, 
	data TEXT NOT NULL, 
	PRIMARY KEY (place, id)
);
CREATE TABLE api_keys (
	digest TEXT NOT NULL, 
	place TEXT NOT NULL, 
	name TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (digest)
);
CREATE TABLE api_streams (
	place TEXT NOT NULL, 
	last_id BIGINT NOT NULL, 
	PRIMARY KEY (place)
);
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
INSERT INTO "audit" VALUES(6,'local',1773489600000000,'local:mod','message',NULL,'win','$user wins $prize! $how $standing $streak','$user takes $prize!',1,NULL);
INSERT INTO "audit" VALUES(7,'twitch:7',1773489609000000,'host','setting',NULL,'maxPlayers','1','3',1,NULL);
INSERT INTO "audit" VALUES(8,'twitch:7',1773489609000000,'host','setting',NULL,'autoStartMin','0','60',1,NULL);
INSERT INTO "audit" VALUES(9,'twitch:7',1773489609000000,'host','setting',NULL,'chatChips','0','5',1,NULL);
INSERT INTO "audit" VALUES(10,'discord:2',1773489609000000,'host','connect',NULL,'Twitch',NULL,NULL,1,NULL);
INSERT INTO "audit" VALUES(11,'discord:2',1773489609000000,'discord:mod','block','twitch:troll',NULL,NULL,'86400',1,'discord:2');
INSERT INTO "audit" VALUES(12,'discord:2',1773489609000000,'discord:mod','schedule',NULL,'puzzle',NULL,'daily 09:00',1,'discord:2');
INSERT INTO "audit" VALUES(13,'local',1773489609000000,'local:mod','break',NULL,NULL,NULL,NULL,1,NULL);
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
INSERT INTO "channels" VALUES('discord:20','discord:2',NULL,'lzGqSVzNm_7anlS2C8tDD6YGVPiNOl-6','800b13be1d5656614c172edf9e26e1ed122e56b9a23167eef50f71dea90f6dd9',9,0,6,1773489609000000,NULL,'a0f6c56a39f22f8a','discord:2',NULL);
INSERT INTO "channels" VALUES('discord:hosted','discord:1',NULL,'C8ZxYwv5EO5XOUrJnaPQRHT3KaLDEFKn','35e1561c12271dbddb79190d8cba4440a9698235dd7c73a030465dec277d9d62',4,0,4,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:alone','local',NULL,'H9CCDWfGPLJDPnmHXe1Fd5Dx7xffWnxd','b0c12b80f418955db18d8a17e901c576adf144c7ed50e5d4612c8423e0ce575d',3,3,4,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:chain','local',NULL,'cH_VlrVtnCJ4XAQQfwczA-mAyNMS_kE-','87ca2b24c3c5f89f101d033ac22b0043329d03d9612906e11ca20f95682aea0f',3,3,3,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:contest','local',NULL,'lbIXCqwpGuKAqWZEDu3CXNS_Ad0oNaeB','043224bfb66e170873a4d4a644a8056e38d00d070bde84abd7750d538c1330f3',3,3,3,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:insured','local',NULL,'N8O3KcDiMy_1Dhi1hw782BkUvInU0u7S','6603afcf0406e5fc40a4a98c006f593bb83a1ba938819aabb46642c3072ed0f3',1,1,1,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:main','local',NULL,'iga2OXPC_hnb7Dv8U5U_QJdty3mr9ZyI','75c8fbdaf081f877adf9af13ac16c188be0b3c9bb57b2a9e4f05b42ca6b95fbc',13,13,26,1773489605000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:normal','local',NULL,'gOXa4N2CG8yQBISO-GdcvM3bPmnBRJSe','14ebf3a77f0be7fe46bdf9a791180dd79413f2ac4765983d8f2ad0a0ccf68b45',3,3,3,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:pause','local',NULL,'0wQb6fetFRJUryRbtwdQt4JzmhDfAule','ba4cdbe641c279f74156e331bae2954494c0904a945440c15edb2a1d57805f70',4,4,4,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:split','local',NULL,'p2mK66Uhd5RGzqglUAM-nmJ9lyPMKWqM','113fcc32b1b33baf74515eeeef671918102020a16990fb7877a57aa19b0c8dcb',2,2,2,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('local:ultra','local',NULL,'im84231rHfqqP8yFHK8J_5rfn4GbrcNw','ee98a7bf02e40cb91a73902160e92200be94e0f738e797e0ecc19371203e4709',3,3,3,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('twitch:7','twitch:7',NULL,'_jRqfhfUJ6VXhF6HGS3KRQLaPijUHXw-','b8dd507becd3a3c157149988880981a03dc670f7dfe1a5a28fd6a741324994ed',1,0,1,1773489609000000,NULL,NULL,NULL,NULL);
INSERT INTO "channels" VALUES('twitch:8','discord:2',NULL,'8TzAuGgl65edL6ULDDxMJCwV9gw4WV7n','c8b4d7ac40b7868291a8e07098721607d04c2dee265d476ddc11dc58a888b226',7,0,5,1773489609000000,NULL,'a0f6c56a39f22f8a','twitch:8',NULL);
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
	payday BIGINT, settings_version BIGINT, joined_to TEXT, keeps_news BOOLEAN, 
	PRIMARY KEY (id)
);
INSERT INTO "communities" VALUES('local',NULL,'{"allowInsurance": true, "currencyName": "shells", "decks": 2, "puzzleChips": 0, "setChips": 0}','{"win": "$user takes $prize!"}',1,NULL,1,NULL,NULL);
INSERT INTO "communities" VALUES('discord:1',NULL,'{}','{}',1,NULL,NULL,NULL,NULL);
INSERT INTO "communities" VALUES('twitch:7',NULL,'{"autoStartMin": 60, "chatChips": 5, "maxPlayers": 3}','{}',1,1773490209000000,2,NULL,NULL);
INSERT INTO "communities" VALUES('discord:2',NULL,'{"chips": true, "disabledCommands": [], "liveOnly": false}','{}',1,NULL,3,NULL,NULL);
INSERT INTO "communities" VALUES('twitch:8',NULL,'{}','{}',1,NULL,3,'discord:2',NULL);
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
INSERT INTO "events" VALUES('local:main',1,NULL,0,'[["phrase","daily",{"amount":100,"balance":1100,"streak":["phrase","daily.streak",{"day":1,"days":7,"amount":500}],"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',2,NULL,0,'[["phrase","gave",{"target":["who","local:mod",false],"amount":50,"balance":1050,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',3,'eb61f36a564e7d82',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:eva",false],"hand":["phrase","hand",{"cards":"10♥ 2♣","total":12}]}]]," · "],"dealer":"K♣","user":["listing",[["who","local:eva",false]],", "],"cards":["listing",["10♥ 2♣"],", "],"total":["listing",[12],", "],"bet":["listing",[10],", "],"tip":""}]]','[[null,["eb61f36a564e7d82/"],true,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',4,'eb61f36a564e7d82',2,'[["phrase","win",{"user":["who","local:eva",false],"cards":"10♥ 2♣","total":12,"dealer":["phrase","hand",{"cards":"K♣ 4♥ 10♠","total":24}],"prize":["phrase","amount.chips",{"amount":10}],"stake":["phrase","amount.chips",{"amount":10}],"standing":["phrase","amount.balance",{"balance":1010}],"amount":10,"balance":1010,"card":"2♣","streak":"","how":["phrase","win.dealerBusts",{"total":12,"dealer":["phrase","hand",{"cards":"K♣ 4♥ 10♠","total":24}]}]}]]','[[null,["eb61f36a564e7d82/local:eva"],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',5,'6f40e429d1953ab5',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.junior",{}],"example":["listing",[1,2,3]," "],"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489600000000);
INSERT INTO "events" VALUES('local:main',6,'6f40e429d1953ab5',2,'[["phrase","setFound",{"labels":["listing",[1,3,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',7,'6f40e429d1953ab5',3,'[["phrase","setFound",{"labels":["listing",[5,6,11]," "],"score":1,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',8,'6f40e429d1953ab5',4,'[["phrase","setFound",{"labels":["listing",[10,12,15]," "],"score":2,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',9,'6f40e429d1953ab5',5,'[["phrase","setFound",{"labels":["listing",[2,7,16]," "],"score":3,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',10,'6f40e429d1953ab5',6,'[["phrase","setFound",{"labels":["listing",[8,13,19]," "],"score":4,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',11,'6f40e429d1953ab5',7,'[["phrase","setFound",{"labels":["listing",[14,22,24]," "],"score":5,"user":["who","local:ida",false]}]]','[[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',12,'6f40e429d1953ab5',8,'[["phrase","setFound",{"labels":["listing",[17,20,25]," "],"score":6,"user":["who","local:ida",false]}],["phrase","gameOver",{"id":"1","scores":["listing",[["listing",[["phrase","set.row",{"place":1,"user":["who","local:ida",false],"score":6}],["phrase","set.row",{"place":2,"user":["who","local:rui",false],"score":1}]],"\n"],["phrase","set.newRatings",{"players":["listing",[["phrase","set.ratingChange",{"user":["who","local:ida",false],"rating":"1223","change":["number",22.857142857142854,0,true]}],["phrase","set.ratingChange",{"user":["who","local:rui",false],"rating":"1177","change":["number",-22.857142857142858,0,true]}]],", "]}],""],"\n"],"time":["phrase","time.seconds",{"seconds":5}],"user":["who","local:ida",false]}],["phrase","setTimes",{"times":["listing",[["phrase","set.times",{"seconds":["listing",[5,0,0,0,0,0,0],", "]}],["phrase","set.slowest",{"kind":["phrase","set.kind.2",{}],"time":["phrase","time.seconds",{"seconds":1}]}]]," "],"user":["who","local:ida",false]}],["phrase","badge",{"badges":["listing",[["phrase","badge.earned",{"users":["listing",[["who","local:ida",false]],", "],"name":["phrase","badge.fiveInARow",{}],"how":["phrase","badge.fiveInARow.how",{}]}]]," "],"user":["who","local:ida",false]}]]','[[null,[],false,false],[null,["6f40e429d1953ab5"],false,false],[null,[],false,true],[null,[],false,false]]',1773489605000000);
INSERT INTO "events" VALUES('local:main',13,NULL,0,'[["phrase","puzzleSolved",{"user":["who","local:ida",false],"time":["phrase","time.seconds",{"seconds":2}],"streak":1,"place":"–","rank":["phrase","puzzle.unranked",{}],"share":["phrase","puzzle.share",{"day":"2026-03-14","time":["phrase","time.seconds",{"seconds":2}],"misses":0,"streak":1}]}]]','[[null,[],false,false]]',1773489607000000);
INSERT INTO "events" VALUES('local:split',1,'a03687ab9eba3a01',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:ida",false],"hand":["phrase","hand",{"cards":"8♠ 8♥","total":16}]}]]," · "],"dealer":"6♦","user":["listing",[["who","local:ida",false]],", "],"cards":["listing",["8♠ 8♥"],", "],"total":["listing",[16],", "],"bet":["listing",[100],", "],"tip":""}]]','[[null,["a03687ab9eba3a01/"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:split',2,'a03687ab9eba3a01',2,'[["phrase","split",{"user":["who","local:ida",false],"hands":["listing",[["phrase","hand",{"cards":"8♠ 3♣","total":11}],["phrase","hand",{"cards":"8♥ 10♦","total":18}]]," / "]}]]','[["a03687ab9eba3a01/local:ida",["a03687ab9eba3a01/local:ida"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:insured',1,'219f0a849862e2e3',1,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:rui",false],"hand":["phrase","hand",{"cards":"10♠ 9♥","total":19}]}]]," · "],"dealer":"A♦","user":["listing",[["who","local:rui",false]],", "],"cards":["listing",["10♠ 9♥"],", "],"total":["listing",[19],", "],"bet":["listing",[200],", "],"tip":""}],["phrase","insuranceOffer",{"user":["listing",[["who","local:rui",false]],", "]}]]','[[null,["219f0a849862e2e3/"],false,false],[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',1,'b2851a28053ae5c3',1,'[["phrase","tableCreated",{"seats":7,"user":["who","discord:ida",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',2,'b2851a28053ae5c3',2,'[["phrase","joined",{"stake":["phrase","amount.forPoints",{}],"bet":0,"seat":2,"seats":7,"user":["who","discord:rui",false]}]]','[["b2851a28053ae5c3/",[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',3,'b2851a28053ae5c3',3,'[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","discord:ida",false],"hand":["phrase","hand",{"cards":"10♠ K♠","total":20}]}],["phrase","deal.seat",{"user":["who","discord:rui",false],"hand":["phrase","hand",{"cards":"10♥ 6♥","total":16}]}]]," · "],"dealer":"7♦","user":["listing",[["who","discord:ida",false],["who","discord:rui",false]],", "],"cards":["listing",["10♠ K♠","10♥ 6♥"],", "],"total":["listing",[20,16],", "],"bet":["listing",[0,0],", "],"tip":""}],["phrase","turn",{"user":["who","discord:ida",false],"cards":"10♠ K♠","total":20,"dealer":"7♦"}]]','[[null,["b2851a28053ae5c3/"],false,false],["b2851a28053ae5c3/discord:ida",["b2851a28053ae5c3/discord:ida"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:hosted',4,'b2851a28053ae5c3',4,'[["phrase","stood",{"user":["who","discord:ida",false],"cards":"10♠ K♠","total":20,"dealer":"7♦"}],["phrase","turn",{"user":["who","discord:rui",false],"cards":"10♥ 6♥","total":16,"dealer":"7♦"}]]','[["b2851a28053ae5c3/discord:ida",["b2851a28053ae5c3/discord:ida"],false,false],["b2851a28053ae5c3/discord:rui",["b2851a28053ae5c3/discord:rui"],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:7',1,'bfb062dfd58a8926',1,'[["phrase","start",{"stake":["phrase","amount.chips",{"amount":40}],"bet":40,"play":["phrase","advice.blackjack",{"bet":"100"}],"seconds":20,"user":["who","twitch:eva",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',1,'8f18794d4640d0db',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.normal",{}],"example":["listing",[1,2,3]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',2,'8f18794d4640d0db',2,'[["phrase","setFound",{"labels":["listing",[1,6,8]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:normal',3,'8f18794d4640d0db',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',1,'aa83071d836d886a',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.chain",{}],"example":["listing",[1,2,3]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',2,'aa83071d836d886a',2,'[["phrase","setFound",{"labels":["listing",[1,8,9]," "],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:chain',3,'aa83071d836d886a',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',1,'94a94a02ee8e87b5',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.ultra",{}],"example":["listing",[1,2,3,4]," "],"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',2,'94a94a02ee8e87b5',2,'[["phrase","setFound",{"labels":["phrase","set.withFifth",{"labels":["listing",[1,2,4,10]," "],"card":["phrase","set.card",{"number":["phrase","set.number.3",{}],"color":["phrase","set.color.green.other",{"count":3}],"shading":["phrase","set.shading.open.other",{"count":3}],"shape":["phrase","set.shape.squiggle.other",{"count":3}]}]}],"score":1,"user":["who","local:rui",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:ultra',3,'94a94a02ee8e87b5',3,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',1,NULL,0,'[["phrase","connected",{"first":"Discord","second":"Twitch","kept":"Discord"}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',1,NULL,0,'[["phrase","connected",{"first":"Discord","second":"Twitch","kept":"Discord"}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',2,NULL,0,'[["phrase","linkAsk",{"user":["phrase","link.account",{"name":"bo","platform":"Discord"}],"other":["phrase","link.account",{"name":"bo_tv","platform":"Twitch"}],"first":["phrase","link.account",{"name":"bo","platform":"Discord"}],"second":["phrase","link.account",{"name":"bo_tv","platform":"Twitch"}],"moved":0,"back":1000}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',3,NULL,0,'[["phrase","linked",{"user":["phrase","link.account",{"name":"bo","platform":"Discord"}],"other":["phrase","link.account",{"name":"bo_tv","platform":"Twitch"}]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',2,NULL,0,'[["phrase","daily",{"amount":100,"balance":1100,"streak":["phrase","daily.streak",{"day":1,"days":7,"amount":500}],"user":["who","twitch:troll",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',4,NULL,0,'[["phrase","blocked",{"target":["who","twitch:troll",false],"time":["phrase","block.for",{"time":["phrase","time.wholeHours",{"hours":24,"minutes":0}]}],"user":["who","discord:mod",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',5,'8b56070fd0f1d6e7',1,'[["phrase","crowdOpen",{"how":["phrase","crowd.join.bet",{"bet":"100"}],"seconds":20,"user":["who","discord:rui",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',3,'8b56070fd0f1d6e7',1,'[["phrase","crowdOpen",{"how":["phrase","crowd.join.bet",{"bet":"100"}],"seconds":20,"user":["who","discord:rui",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',6,'8b56070fd0f1d6e7',2,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',4,'8b56070fd0f1d6e7',2,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',7,'8b56070fd0f1d6e7',3,'[["phrase","crowdDeal",{"crowd":["phrase","crowd.staked",{"players":["phrase","crowd.players.other",{"count":2}],"stake":["phrase","amount.chips",{"amount":150}]}],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["series",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}],["phrase","crowd.command",{"command":"surrender"}]],"or"],"seconds":20}],"user":["who","discord:rui",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',5,'8b56070fd0f1d6e7',3,'[["phrase","crowdDeal",{"crowd":["phrase","crowd.staked",{"players":["phrase","crowd.players.other",{"count":2}],"stake":["phrase","amount.chips",{"amount":150}]}],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["series",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}],["phrase","crowd.command",{"command":"surrender"}]],"or"],"seconds":20}],"user":["who","discord:rui",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',8,'8b56070fd0f1d6e7',4,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',6,'8b56070fd0f1d6e7',4,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('discord:20',9,'8b56070fd0f1d6e7',5,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('twitch:8',7,'8b56070fd0f1d6e7',5,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:contest',1,'0074d8bb295acd23',1,'[["phrase","tournamentOpen",{"hands":["phrase","crowd.hands.one",{"count":1}],"prize":["phrase","crowd.prize",{"prize":["phrase","amount.chips",{"amount":1000}]}],"seconds":60,"advice":["phrase","crowd.stake.typed",{"min":50,"max":500}],"user":["who","local:mod",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:contest',2,'0074d8bb295acd23',2,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:contest',3,'0074d8bb295acd23',3,'[["phrase","crowdDeal",{"crowd":["listing",[["phrase","crowd.handOf",{"hand":1,"hands":1}],["phrase","crowd.players.one",{"count":1}]],", "],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["series",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}],["phrase","crowd.command",{"command":"surrender"}]],"or"],"seconds":20}],"user":["who","local:mod",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:pause',1,'e7771304f57f7715',1,'[["phrase","breakOn",{"time":"","how":["phrase","crowd.break.bet",{"bet":10}],"user":["who","local:mod",false]}],["phrase","crowdOpen",{"how":["phrase","crowd.join.bet",{"bet":"100"}],"seconds":20,"user":["who","local:mod",false]}]]','[[null,[],false,false],[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:pause',2,'e7771304f57f7715',2,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:pause',3,'e7771304f57f7715',3,'[["phrase","crowdDeal",{"crowd":["phrase","crowd.staked",{"players":["phrase","crowd.players.one",{"count":1}],"stake":["phrase","amount.chips",{"amount":100}]}],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["series",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}],["phrase","crowd.command",{"command":"surrender"}]],"or"],"seconds":20}],"user":["who","local:mod",false]}]]','[[null,[],true,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:pause',4,'e7771304f57f7715',4,'[]','[]',1773489609000000);
INSERT INTO "events" VALUES('local:alone',1,NULL,0,'[["phrase","bought",{"item":["phrase","shop.look.waves",{}],"price":100,"balance":900,"next":["phrase","shop.next.back",{"order":"1"}],"user":["who","local:cy",false]}]]','[[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:alone',2,'ccc1a73daab62503',1,'[["phrase","gameStarted",{"mode":["phrase","set.mode.withGoal",{"mode":["phrase","set.mode.sprint",{}],"goal":5}],"example":["listing",[1,2,3]," "],"user":["who","local:cy",false]}],["phrase","rivalJoined",{"rival":["phrase","set.rival",{"level":["phrase","set.rival.easy",{}]}],"pace":["phrase","set.rival.pace.level",{"time":["phrase","time.seconds",{"seconds":40}]}],"user":["who","local:cy",false]}]]','[[null,[],false,false],[null,[],false,false]]',1773489609000000);
INSERT INTO "events" VALUES('local:alone',3,'ccc1a73daab62503',2,'[["phrase","setFound",{"labels":["listing",[1,4,9]," "],"score":1,"user":["who","local:cy",false]}]]','[[null,[],false,false]]',1773489609000000);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('live.twitch:8','');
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
INSERT INTO "ledger" VALUES(7,'local','local:eva',-10,'bet',1773489600000000,990,'local:eva',NULL,3117252230822086213,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(8,'local','local:eva',20,'payout',1773489600000000,1010,'local:eva',NULL,3117252230822086213,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(9,'local','local:rui',1000,'start',1773489605000000,1000,NULL,NULL,NULL,'start/local','local:rui',NULL);
INSERT INTO "ledger" VALUES(10,'local','local:ida',-100,'bet',1773489609000000,950,'local:ida',NULL,3995317881489552906,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(11,'local','local:ida',-100,'split',1773489609000000,850,'local:ida',NULL,3995317881489552906,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(12,'local','local:rui',-200,'bet',1773489609000000,800,'local:rui',NULL,1794019651603171423,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(13,'twitch:7','twitch:eva',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/twitch:7','twitch:eva',NULL);
INSERT INTO "ledger" VALUES(14,'twitch:7','twitch:eva',-40,'bet',1773489609000000,960,'twitch:eva',NULL,1347422835235122353,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(15,'discord:2','discord:bo',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/discord:2','discord:bo',NULL);
INSERT INTO "ledger" VALUES(16,'discord:2','twitch:bo_tv',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/twitch:8','twitch:bo_tv',NULL);
INSERT INTO "ledger" VALUES(17,'discord:2','twitch:bo_tv',-1000,'startBack',1773489609000000,0,'twitch:bo_tv',NULL,NULL,'start/twitch:8','twitch:bo_tv',NULL);
INSERT INTO "ledger" VALUES(18,'discord:2','twitch:troll',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/twitch:8','twitch:troll',NULL);
INSERT INTO "ledger" VALUES(19,'discord:2','twitch:troll',100,'daily',1773489609000000,1100,'twitch:troll',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(20,'discord:2','discord:mod',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/discord:2','discord:mod',NULL);
INSERT INTO "ledger" VALUES(21,'discord:2','discord:rui',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/discord:2','discord:rui',NULL);
INSERT INTO "ledger" VALUES(22,'discord:2','discord:rui',-100,'bet',1773489609000000,900,'discord:rui',NULL,4379212496576212583,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(23,'discord:2','discord:bo',-50,'bet',1773489609000000,950,'discord:bo',NULL,4379212496576212583,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(24,'local','local:ana',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/local','local:ana',NULL);
INSERT INTO "ledger" VALUES(25,'local','local:ana',-100,'bet',1773489609000000,900,'local:ana',NULL,1618975019448804123,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(26,'local','local:bo',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/local','local:bo',NULL);
INSERT INTO "ledger" VALUES(27,'local','local:bo',-50,'bet',1773489609000000,950,'local:bo',NULL,1618975019448804124,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(28,'local','local:cy',1000,'start',1773489609000000,1000,NULL,NULL,NULL,'start/local','local:cy',NULL);
INSERT INTO "ledger" VALUES(29,'local','local:cy',-100,'shop',1773489609000000,900,'local:cy',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE logos (
	community TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	picture TEXT NOT NULL, 
	PRIMARY KEY (community, digest)
);
CREATE TABLE "members" (
	player TEXT NOT NULL, 
	community TEXT NOT NULL, 
	nickname TEXT, 
	nickname_key TEXT, 
	chips BIGINT, 
	win_points BIGINT, 
	net_halves BIGINT NOT NULL, 
	chatted BOOLEAN NOT NULL, 
	active_at BIGINT, 
	talker BOOLEAN, 
	bot BOOLEAN, 
	unreached BOOLEAN, 
	blocked_until BIGINT, 
	block_told BOOLEAN, 
	account TEXT, 
	home TEXT, 
	emptied BOOLEAN, aside BIGINT, outfit TEXT, 
	PRIMARY KEY (player, community), 
	CONSTRAINT members_no_overdraft CHECK (chips >= 0)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('discord:bo','discord:2',NULL,NULL,950,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,'twitch:bo_tv','*',NULL,NULL,NULL);
INSERT INTO "members" VALUES('discord:ida','discord:1',NULL,NULL,NULL,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('discord:mod','discord:2',NULL,NULL,1000,NULL,0,0,1773489609000000,1,NULL,NULL,NULL,NULL,NULL,'discord:2',NULL,NULL,NULL);
INSERT INTO "members" VALUES('discord:rui','discord:1',NULL,NULL,NULL,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('discord:rui','discord:2',NULL,NULL,900,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,'discord:2',NULL,NULL,NULL);
INSERT INTO "members" VALUES('local:ana','local',NULL,NULL,900,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('local:bo','local',NULL,NULL,950,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('local:cy','local',NULL,NULL,900,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'["waves", "", ""]');
INSERT INTO "members" VALUES('local:eva','local',NULL,NULL,1010,1,2,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('local:ida','local',NULL,NULL,850,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('local:mod','local',NULL,NULL,1050,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('local:rui','local',NULL,NULL,800,NULL,0,0,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('twitch:eva','twitch:7',NULL,NULL,960,NULL,0,1,1773489609000000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "members" VALUES('twitch:troll','discord:2',NULL,NULL,1100,NULL,0,0,1773489609000000,NULL,NULL,NULL,1773576009000000,NULL,NULL,'twitch:8',NULL,NULL,NULL);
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
INSERT INTO "notes" VALUES('','discord:1','blackjack.seed/discord:hosted',NULL,'{"seed":"6a16258c3a232f556ee680d0fb8e18ecc106508a5c090534721fbef64741a7cc","shown":false,"sent_to_pages":false}');
INSERT INTO "notes" VALUES('','discord:2','blackjack.seed/a0f6c56a39f22f8a',NULL,'{"seed":"66b85efb770e5d95b7b11e4a3660645c5616116597f642fd8f77698c0c263021","shown":false,"sent_to_pages":false}');
INSERT INTO "notes" VALUES('','local','blackjack.chart',NULL,'{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":false,"turn_order":"seats"},"values":{"hard 5 2":{"hit":-0.129507,"stand":-0.292351,"surrender":-0.5,"double":-0.584701},"hard 6 2":{"hit":-0.145047,"stand":-0.291341,"surrender":-0.5,"double":-0.561064},"hard 7 2":{"hit":-0.10997,"stand":-0.287903,"double":-0.425127,"surrender":-0.5},"hard 8 2":{"hit":-0.017888,"double":-0.184796,"stand":-0.284548,"surrender":-0.5},"hard 9 2":{"double":0.087734,"hit":0.082542,"stand":-0.284937,"surrender":-0.5},"hard 10 2":{"double":0.392387,"hit":0.198261,"stand":-0.286194,"surrender":-0.5},"hard 11 2":{"double":0.505357,"hit":0.254842,"stand":-0.28497,"surrender":-0.5},"hard 12 2":{"hit":-0.252219,"stand":-0.294189,"surrender":-0.5,"double":-0.504439},"hard 13 2":{"stand":-0.293825,"hit":-0.308991,"surrender":-0.5,"double":-0.617981},"hard 14 2":{"stand":-0.294509,"hit":-0.364003,"surrender":-0.5,"double":-0.728006},"hard 15 2":{"stand":-0.290274,"hit":-0.421955,"surrender":-0.5,"double":-0.84391},"hard 16 2":{"stand":-0.293218,"hit":-0.46738,"surrender":-0.5,"double":-0.93476},"hard 17 2":{"stand":-0.153457,"surrender":-0.5,"hit":-0.536489,"double":-1.072977},"hard 18 2":{"stand":0.120145,"surrender":-0.5,"hit":-0.627392,"double":-1.254785},"hard 19 2":{"stand":0.38579,"surrender":-0.5,"hit":-0.739082,"double":-1.478164},"soft 13 2":{"hit":0.043116,"double":-0.056759,"stand":-0.287971,"surrender":-0.5},"soft 14 2":{"hit":0.019708,"double":-0.058773,"stand":-0.28813,"surrender":-0.5},"soft 15 2":{"hit":-0.005643,"double":-0.069976,"stand":-0.287392,"surrender":-0.5},"soft 16 2":{"hit":-0.026423,"double":-0.077004,"stand":-0.279842,"surrender":-0.5},"soft 17 2":{"hit":0.003148,"double":0.002556,"stand":-0.142686,"surrender":-0.5},"soft 18 2":{"stand":0.128632,"double":0.123539,"hit":0.064072,"surrender":-0.5},"soft 19 2":{"stand":0.393503,"double":0.239282,"hit":0.121926,"surrender":-0.5},"soft 20 2":{"stand":0.647449,"double":0.368465,"hit":0.186157,"surrender":-0.5},"pairs 2 2":{"split":-0.061296,"hit":-0.114288,"stand":-0.291988,"surrender":-0.5,"double":-0.583976},"pairs 3 2":{"split":-0.124634,"hit":-0.145707,"stand":-0.292519,"surrender":-0.5,"double":-0.563234},"pairs 4 2":{"hit":-0.016406,"split":-0.157469,"double":-0.192747,"stand":-0.290478,"surrender":-0.5},"pairs 5 2":{"double":0.402068,"hit":0.202855,"split":-0.175406,"stand":-0.275251,"surrender":-0.5},"pairs 6 2":{"split":-0.163057,"hit":-0.253133,"stand":-0.278126,"surrender":-0.5,"double":-0.506266},"pairs 7 2":{"split":-0.093197,"stand":-0.28121,"hit":-0.383726,"surrender":-0.5,"double":-0.767452},"pairs 8 2":{"split":0.098029,"stand":-0.284276,"hit":-0.463093,"surrender":-0.5,"double":-0.926185},"pairs 9 2":{"split":0.202348,"stand":0.129292,"surrender":-0.5,"hit":-0.624946,"double":-1.249892},"pairs T 2":{"stand":0.63365,"split":0.338544,"surrender":-0.5,"hit":-0.851075,"double":-1.702151},"pairs A 2":{"split":0.51705,"hit":0.088038,"double":-0.045768,"stand":-0.283862,"surrender":-0.5},"hard 5 3":{"hit":-0.095976,"stand":-0.249151,"double":-0.498301,"surrender":-0.5},"hard 6 3":{"hit":-0.106269,"stand":-0.241727,"double":-0.463485,"surrender":-0.5},"hard 7 3":{"hit":-0.073213,"stand":-0.240479,"double":-0.337338,"surrender":-0.5},"hard 8 3":{"hit":0.015139,"double":-0.108057,"stand":-0.240509,"surrender":-0.5},"hard 9 3":{"double":0.15659,"hit":0.11862,"stand":-0.238282,"surrender":-0.5},"hard 10 3":{"double":0.449599,"hit":0.225465,"stand":-0.239951,"surrender":-0.5},"hard 11 3":{"double":0.554225,"hit":0.27762,"stand":-0.241819,"surrender":-0.5},"hard 12 3":{"hit":-0.229783,"stand":-0.251928,"double":-0.459567,"surrender":-0.5},"hard 13 3":{"stand":-0.249753,"hit":-0.290192,"surrender":-0.5,"double":-0.580384},"hard 14 3":{"stand":-0.248343,"hit":-0.351271,"surrender":-0.5,"double":-0.702543},"hard 15 3":{"stand":-0.247853,"hit":-0.413849,"surrender":-0.5,"double":-0.827699},"hard 16 3":{"stand":-0.251146,"hit":-0.462356,"surrender":-0.5,"double":-0.924711},"hard 17 3":{"stand":-0.118121,"surrender":-0.5,"hit":-0.533939,"double":-1.067878},"hard 18 3":{"stand":0.146843,"surrender":-0.5,"hit":-0.626688,"double":-1.253375},"hard 19 3":{"stand":0.394575,"surrender":-0.5,"hit":-0.720499,"double":-1.440999},"soft 13 3":{"hit":0.072623,"double":0.011561,"stand":-0.246019,"surrender":-0.5},"soft 14 3":{"hit":0.047784,"double":0.003422,"stand":-0.245298,"surrender":-0.5},"soft 15 3":{"hit":0.025949,"double":-0.001697,"stand":-0.237872,"surrender":-0.5},"soft 16 3":{"hit":0.003169,"double":-0.012975,"stand":-0.23641,"surrender":-0.5},"soft 17 3":{"double":0.064061,"hit":0.032292,"stand":-0.105529,"surrender":-0.5},"soft 18 3":{"double":0.182934,"stand":0.157066,"hit":0.09175,"surrender":-0.5},"soft 19 3":{"stand":0.411521,"double":0.319854,"hit":0.16048,"surrender":-0.5},"soft 20 3":{"stand":0.647448,"double":0.40162,"hit":0.201679,"surrender":-0.5},"pairs 2 3":{"split":0.01273,"hit":-0.081419,"stand":-0.250141,"surrender":-0.5,"double":-0.500282},"pairs 3 3":{"split":-0.037023,"hit":-0.11112,"stand":-0.248154,"double":-0.475815,"surrender":-0.5},"pairs 4 3":{"hit":0.018454,"split":-0.055725,"double":-0.108279,"stand":-0.23329,"surrender":-0.5},"pairs 5 3":{"double":0.458808,"hit":0.229862,"split":-0.087943,"stand":-0.230232,"surrender":-0.5},"pairs 6 3":{"split":-0.056778,"hit":-0.228296,"stand":-0.232945,"double":-0.456592,"surrender":-0.5},"pairs 7 3":{"split":0.002831,"stand":-0.236374,"hit":-0.368221,"surrender":-0.5,"double":-0.736441},"pairs 8 3":{"split":0.170461,"stand":-0.240562,"hit":-0.457223,"surrender":-0.5,"double":-0.914446},"pairs 9 3":{"split":0.239537,"stand":0.136895,"surrender":-0.5,"hit":-0.628673,"double":-1.257346},"pairs T 3":{"stand":0.643327,"split":0.38889,"surrender":-0.5,"hit":-0.850776,"double":-1.701552},"pairs A 3":{"split":0.564482,"hit":0.111397,"double":0.02358,"stand":-0.242022,"surrender":-0.5},"hard 5 4":{"hit":-0.051289,"stand":-0.193707,"double":-0.387414,"surrender":-0.5},"hard 6 4":{"hit":-0.064105,"stand":-0.192171,"double":-0.364064,"surrender":-0.5},"hard 7 4":{"hit":-0.028464,"stand":-0.188079,"double":-0.236171,"surrender":-0.5},"hard 8 4":{"hit":0.060594,"double":-0.018972,"stand":-0.187799,"surrender":-0.5},"hard 9 4":{"double":0.231994,"hit":0.153999,"stand":-0.187274,"surrender":-0.5},"hard 10 4":{"double":0.50537,"hit":0.252685,"stand":-0.19273,"surrender":-0.5},"hard 11 4":{"double":0.607791,"hit":0.303896,"stand":-0.194261,"surrender":-0.5},"hard 12 4":{"stand":-0.204262,"hit":-0.207331,"double":-0.414662,"surrender":-0.5},"hard 13 4":{"stand":-0.199995,"hit":-0.269788,"surrender":-0.5,"double":-0.539576},"hard 14 4":{"stand":-0.201213,"hit":-0.335771,"surrender":-0.5,"double":-0.671541},"hard 15 4":{"stand":-0.201148,"hit":-0.403684,"surrender":-0.5,"double":-0.807368},"hard 16 4":{"stand":-0.202847,"hit":-0.455392,"surrender":-0.5,"double":-0.910784},"hard 17 4":{"stand":-0.074619,"surrender":-0.5,"hit":-0.531508,"double":-1.063017},"hard 18 4":{"stand":0.170305,"surrender":-0.5,"hit":-0.607589,"double":-1.215177},"hard 19 4":{"stand":0.413684,"surrender":-0.5,"hit":-0.719545,"double":-1.439091},"soft 13 4":{"hit":0.106243,"double":0.087099,"stand":-0.198301,"surrender":-0.5},"soft 14 4":{"hit":0.085205,"double":0.083857,"stand":-0.190888,"surrender":-0.5},"soft 15 4":{"double":0.070813,"hit":0.059893,"stand":-0.189352,"surrender":-0.5},"soft 16 4":{"double":0.059559,"hit":0.038439,"stand":-0.188156,"surrender":-0.5},"soft 17 4":{"double":0.135592,"hit":0.067796,"stand":-0.05945,"surrender":-0.5},"soft 18 4":{"double":0.273325,"stand":0.189355,"hit":0.136662,"surrender":-0.5},"soft 19 4":{"stand":0.419907,"double":0.362085,"hit":0.181043,"surrender":-0.5},"soft 20 4":{"stand":0.657397,"double":0.459697,"hit":0.229848,"surrender":-0.5},"pairs 2 4":{"split":0.093741,"hit":-0.041765,"stand":-0.201117,"double":-0.402234,"surrender":-0.5},"pairs 3 4":{"split":0.088786,"hit":-0.060388,"stand":-0.186291,"double":-0.353751,"surrender":-0.5},"pairs 4 4":{"hit":0.067218,"split":0.051753,"double":-0.013696,"stand":-0.183112,"surrender":-0.5},"pairs 5 4":{"double":0.522956,"hit":0.261478,"split":0.017276,"stand":-0.180685,"surrender":-0.5},"pairs 6 4":{"split":0.057381,"stand":-0.183429,"hit":-0.202617,"double":-0.405233,"surrender":-0.5},"pairs 7 4":{"split":0.117901,"stand":-0.188334,"hit":-0.351727,"surrender":-0.5,"double":-0.703455},"pairs 8 4":{"split":0.227614,"stand":-0.212673,"hit":-0.458364,"surrender":-0.5,"double":-0.916728},"pairs 9 4":{"split":0.315297,"stand":0.170851,"surrender":-0.5,"hit":-0.607518,"double":-1.215036},"pairs T 4":{"stand":0.653132,"split":0.443019,"surrender":-0.5,"hit":-0.850614,"double":-1.701228},"pairs A 4":{"split":0.616546,"hit":0.135393,"double":0.096965,"stand":-0.195062,"surrender":-0.5},"hard 5 5":{"hit":-0.002331,"stand":-0.137274,"double":-0.274549,"surrender":-0.5},"hard 6 5":{"hit":-0.014063,"stand":-0.136003,"double":-0.253915,"surrender":-0.5},"hard 7 5":{"hit":0.021238,"stand":-0.134647,"double":-0.137799,"surrender":-0.5},"hard 8 5":{"hit":0.10175,"double":0.069415,"stand":-0.135351,"surrender":-0.5},"hard 9 5":{"double":0.307735,"hit":0.190066,"stand":-0.139399,"surrender":-0.5},"hard 10 5":{"double":0.568362,"hit":0.284181,"stand":-0.144833,"surrender":-0.5},"hard 11 5":{"double":0.665413,"hit":0.332706,"stand":-0.146555,"surrender":-0.5},"hard 12 5":{"stand":-0.153397,"hit":-0.183795,"double":-0.36759,"surrender":-0.5},"hard 13 5":{"stand":-0.152551,"hit":-0.251048,"surrender":-0.5,"double":-0.502096},"hard 14 5":{"stand":-0.152562,"hit":-0.318393,"surrender":-0.5,"double":-0.636787},"hard 15 5":{"stand":-0.154371,"hit":-0.390332,"surrender":-0.5,"double":-0.780663},"hard 16 5":{"stand":-0.156765,"hit":-0.447918,"surrender":-0.5,"double":-0.895836},"hard 17 5":{"stand":-0.044157,"surrender":-0.5,"hit":-0.50824,"double":-1.016481},"hard 18 5":{"stand":0.20102,"surrender":-0.5,"hit":-0.603364,"double":-1.206727},"hard 19 5":{"stand":0.443429,"surrender":-0.5,"hit":-0.717644,"double":-1.435288},"soft 13 5":{"double":0.168229,"hit":0.145574,"stand":-0.143515,"surrender":-0.5},"soft 14 5":{"double":0.163932,"hit":0.123718,"stand":-0.142185,"surrender":-0.5},"soft 15 5":{"double":0.149697,"hit":0.09943,"stand":-0.140905,"surrender":-0.5},"soft 16 5":{"double":0.135928,"hit":0.077246,"stand":-0.139777,"surrender":-0.5},"soft 17 5":{"double":0.229627,"hit":0.114814,"stand":-0.02125,"surrender":-0.5},"soft 18 5":{"double":0.321959,"stand":0.210518,"hit":0.16098,"surrender":-0.5},"soft 19 5":{"stand":0.449866,"double":0.429365,"hit":0.214682,"surrender":-0.5},"soft 20 5":{"stand":0.676012,"double":0.523814,"hit":0.261907,"surrender":-0.5},"pairs 2 5":{"split":0.222172,"hit":0.010588,"stand":-0.138596,"double":-0.277191,"surrender":-0.5},"pairs 3 5":{"split":0.210405,"hit":-0.014189,"stand":-0.135949,"double":-0.253041,"surrender":-0.5},"pairs 4 5":{"split":0.17139,"hit":0.110439,"double":0.078651,"stand":-0.133254,"surrender":-0.5},"pairs 5 5":{"double":0.599122,"hit":0.299561,"split":0.127026,"stand":-0.130965,"surrender":-0.5},"pairs 6 5":{"split":0.175709,"stand":-0.135845,"hit":-0.178613,"double":-0.357226,"surrender":-0.5},"pairs 7 5":{"split":0.186768,"stand":-0.160661,"hit":-0.345179,"surrender":-0.5,"double":-0.690358},"pairs 8 5":{"split":0.315457,"stand":-0.165601,"hit":-0.450917,"surrender":-0.5,"double":-0.901834},"pairs 9 5":{"split":0.398428,"stand":0.201095,"surrender":-0.5,"hit":-0.603264,"double":-1.206527},"pairs T 5":{"stand":0.67198,"split":0.504865,"surrender":-0.5,"hit":-0.850167,"double":-1.700333},"pairs A 5":{"split":0.672798,"double":0.170637,"hit":0.169241,"stand":-0.148301,"surrender":-0.5},"hard 5 6":{"hit":0.008933,"stand":-0.138195,"double":-0.27639,"surrender":-0.5},"hard 6 6":{"hit":0.000278,"stand":-0.137013,"double":-0.249561,"surrender":-0.5},"hard 7 6":{"hit":0.046392,"double":-0.099815,"stand":-0.136009,"surrender":-0.5},"hard 8 6":{"hit":0.131772,"double":0.122514,"stand":-0.141254,"surrender":-0.5},"hard 9 6":{"double":0.354811,"hit":0.21515,"stand":-0.143795,"surrender":-0.5},"hard 10 6":{"double":0.606049,"hit":0.303025,"stand":-0.14947,"surrender":-0.5},"hard 11 6":{"double":0.694992,"hit":0.347496,"stand":-0.150178,"surrender":-0.5},"hard 12 6":{"stand":-0.154108,"hit":-0.170472,"double":-0.340944,"surrender":-0.5},"hard 13 6":{"stand":-0.154811,"hit":-0.238227,"double":-0.476455,"surrender":-0.5},"hard 14 6":{"stand":-0.155081,"hit":-0.305483,"surrender":-0.5,"double":-0.610966},"hard 15 6":{"stand":-0.156963,"hit":-0.375169,"surrender":-0.5,"double":-0.750337},"hard 16 6":{"stand":-0.165611,"hit":-0.414175,"surrender":-0.5,"double":-0.828351},"hard 17 6":{"stand":0.001002,"hit":-0.496303,"surrender":-0.5,"double":-0.992605},"hard 18 6":{"stand":0.276027,"surrender":-0.5,"hit":-0.597068,"double":-1.194136},"hard 19 6":{"stand":0.490271,"surrender":-0.5,"hit":-0.714945,"double":-1.42989},"soft 13 6":{"double":0.204564,"hit":0.16481,"stand":-0.134355,"surrender":-0.5},"soft 14 6":{"double":0.200079,"hit":0.142659,"stand":-0.133179,"surrender":-0.5},"soft 15 6":{"double":0.189631,"hit":0.118918,"stand":-0.132096,"surrender":-0.5},"soft 16 6":{"double":0.197579,"hit":0.107088,"stand":-0.131183,"surrender":-0.5},"soft 17 6":{"double":0.262569,"hit":0.131284,"stand":0.012003,"surrender":-0.5},"soft 18 6":{"double":0.384579,"stand":0.27391,"hit":0.192289,"surrender":-0.5},"soft 19 6":{"stand":0.489571,"double":0.481418,"hit":0.240709,"surrender":-0.5},"soft 20 6":{"stand":0.699584,"double":0.568454,"hit":0.284227,"surrender":-0.5},"pairs 2 6":{"split":0.266061,"hit":0.021616,"stand":-0.139357,"double":-0.278715,"surrender":-0.5},"pairs 3 6":{"split":0.245963,"hit":0.00022,"stand":-0.136925,"double":-0.249373,"surrender":-0.5},"pairs 4 6":{"split":0.20001,"hit":0.143985,"double":0.137949,"stand":-0.134736,"surrender":-0.5},"pairs 5 6":{"double":0.646993,"hit":0.323497,"split":0.15955,"stand":-0.133084,"surrender":-0.5},"pairs 6 6":{"split":0.165311,"stand":-0.157726,"hit":-0.181043,"double":-0.362087,"surrender":-0.5},"pairs 7 6":{"split":0.249311,"stand":-0.162279,"hit":-0.332449,"surrender":-0.5,"double":-0.664898},"pairs 8 6":{"split":0.39788,"stand":-0.165417,"hit":-0.414294,"surrender":-0.5,"double":-0.828588},"pairs 9 6":{"split":0.448665,"stand":0.27507,"surrender":-0.5,"hit":-0.597222,"double":-1.194444},"pairs T 6":{"stand":0.700605,"split":0.548677,"surrender":-0.5,"hit":-0.849453,"double":-1.698906},"pairs A 6":{"split":0.712562,"double":0.213109,"hit":0.192311,"stand":-0.129268,"surrender":-0.5},"hard 5 7":{"hit":-0.119474,"stand":-0.472119,"surrender":-0.5,"double":-0.944238},"hard 6 7":{"hit":-0.157581,"stand":-0.47106,"surrender":-0.5,"double":-0.882431},"hard 7 7":{"hit":-0.068989,"stand":-0.472933,"surrender":-0.5,"double":-0.572147},"hard 8 7":{"hit":0.087251,"double":-0.163873,"stand":-0.47642,"surrender":-0.5},"hard 9 7":{"hit":0.183161,"double":0.139771,"stand":-0.47684,"surrender":-0.5},"hard 10 7":{"double":0.418985,"hit":0.266734,"stand":-0.479043,"surrender":-0.5},"hard 11 7":{"double":0.471503,"hit":0.293023,"stand":-0.481094,"surrender":-0.5},"hard 12 7":{"hit":-0.219905,"stand":-0.477335,"surrender":-0.5,"double":-0.517149},"hard 13 7":{"hit":-0.277537,"stand":-0.477603,"surrender":-0.5,"double":-0.602827},"hard 14 7":{"hit":-0.332305,"stand":-0.476953,"surrender":-0.5,"double":-0.690591},"hard 15 7":{"hit":-0.364195,"stand":-0.480407,"surrender":-0.5,"double":-0.738356},"hard 16 7":{"hit":-0.39588,"stand":-0.481099,"surrender":-0.5,"double":-0.79176},"hard 17 7":{"stand":-0.113843,"hit":-0.467728,"surrender":-0.5,"double":-0.935457},"hard 18 7":{"stand":0.394125,"surrender":-0.5,"hit":-0.579526,"double":-1.159052},"hard 19 7":{"stand":0.613132,"surrender":-0.5,"hit":-0.707224,"double":-1.414448},"soft 13 7":{"hit":0.11542,"double":-0.170646,"stand":-0.468732,"surrender":-0.5},"soft 14 7":{"hit":0.070361,"double":-0.179066,"stand":-0.467811,"surrender":-0.5},"soft 15 7":{"hit":0.035241,"double":-0.163232,"stand":-0.46667,"surrender":-0.5},"soft 16 7":{"hit":-0.014048,"double":-0.185731,"stand":-0.471345,"surrender":-0.5},"soft 17 7":{"hit":0.056572,"double":0.000677,"stand":-0.09799,"surrender":-0.5},"soft 18 7":{"stand":0.406211,"double":0.230736,"hit":0.173677,"surrender":-0.5},"soft 19 7":{"stand":0.615245,"double":0.32223,"hit":0.221501,"surrender":-0.5},"soft 20 7":{"stand":0.773306,"double":0.372549,"hit":0.250001,"surrender":-0.5},"pairs 2 7":{"split":0.011408,"hit":-0.08996,"stand":-0.473143,"surrender":-0.5,"double":-0.946285},"pairs 3 7":{"split":-0.047997,"hit":-0.157776,"stand":-0.471189,"surrender":-0.5,"double":-0.88262},"pairs 4 7":{"hit":0.095816,"split":-0.141871,"double":-0.149153,"stand":-0.469075,"surrender":-0.5},"pairs 5 7":{"double":0.429428,"hit":0.267524,"split":-0.214819,"stand":-0.478645,"surrender":-0.5},"pairs 6 7":{"split":-0.229,"hit":-0.237102,"stand":-0.483194,"surrender":-0.5,"double":-0.549126},"pairs 7 7":{"split":-0.04732,"hit":-0.353743,"stand":-0.487416,"surrender":-0.5,"double":-0.741839},"pairs 8 7":{"split":0.313315,"hit":-0.39513,"stand":-0.489491,"surrender":-0.5,"double":-0.790259},"pairs 9 7":{"stand":0.399873,"split":0.366775,"surrender":-0.5,"hit":-0.578992,"double":-1.157985},"pairs T 7":{"stand":0.769342,"split":0.498351,"surrender":-0.5,"hit":-0.847556,"double":-1.695112},"pairs A 7":{"split":0.501347,"hit":0.162012,"double":-0.161064,"stand":-0.464261,"surrender":-0.5},"hard 5 8":{"hit":-0.184992,"surrender":-0.5,"stand":-0.511663,"double":-1.023327},"hard 6 8":{"hit":-0.225061,"surrender":-0.5,"stand":-0.516122,"double":-1.011794},"hard 7 8":{"hit":-0.216456,"surrender":-0.5,"stand":-0.515561,"double":-0.848843},"hard 8 8":{"hit":-0.058196,"double":-0.442731,"surrender":-0.5,"stand":-0.516369},"hard 9 8":{"hit":0.104343,"double":-0.010186,"surrender":-0.5,"stand":-0.518709},"hard 10 8":{"double":0.299362,"hit":0.203968,"surrender":-0.5,"stand":-0.520619},"hard 11 8":{"double":0.346298,"hit":0.22621,"surrender":-0.5,"stand":-0.519308},"hard 12 8":{"hit":-0.281857,"surrender":-0.5,"stand":-0.516271,"double":-0.637843},"hard 13 8":{"hit":-0.334905,"surrender":-0.5,"stand":-0.516558,"double":-0.716581},"hard 14 8":{"hit":-0.366731,"surrender":-0.5,"stand":-0.518271,"double":-0.757525},"hard 15 8":{"hit":-0.414751,"surrender":-0.5,"stand":-0.51878,"double":-0.838788},"hard 16 8":{"hit":-0.44247,"surrender":-0.5,"stand":-0.51881,"double":-0.884939},"hard 17 8":{"stand":-0.390332,"hit":-0.490666,"surrender":-0.5,"double":-0.981332},"hard 18 8":{"stand":0.100441,"surrender":-0.5,"hit":-0.578564,"double":-1.157128},"hard 19 8":{"stand":0.585476,"surrender":-0.5,"hit":-0.705728,"double":-1.411456},"soft 13 8":{"hit":0.047092,"double":-0.313413,"surrender":-0.5,"stand":-0.509038},"soft 14 8":{"hit":0.023364,"double":-0.285539,"surrender":-0.5,"stand":-0.507898},"soft 15 8":{"hit":-0.031171,"double":-0.314136,"surrender":-0.5,"stand":-0.512353},"soft 16 8":{"hit":-0.074952,"double":-0.322914,"surrender":-0.5,"stand":-0.512296},"soft 17 8":{"hit":-0.06923,"double":-0.243292,"stand":-0.383757,"surrender":-0.5},"soft 18 8":{"stand":0.112712,"hit":0.043676,"double":-0.023938,"surrender":-0.5},"soft 19 8":{"stand":0.600309,"double":0.191933,"hit":0.15449,"surrender":-0.5},"soft 20 8":{"stand":0.788331,"double":0.25878,"hit":0.185043,"surrender":-0.5},"pairs 2 8":{"hit":-0.151141,"split":-0.174935,"surrender":-0.5,"stand":-0.512714,"double":-1.025427},"pairs 3 8":{"hit":-0.223474,"split":-0.227672,"surrender":-0.5,"stand":-0.510601,"double":-1.000756},"pairs 4 8":{"hit":-0.057427,"split":-0.29259,"double":-0.449287,"surrender":-0.5,"stand":-0.519505},"pairs 5 8":{"double":0.305454,"hit":0.20272,"split":-0.374665,"surrender":-0.5,"stand":-0.519589},"pairs 6 8":{"hit":-0.295476,"split":-0.387115,"surrender":-0.5,"stand":-0.522988,"double":-0.661531},"pairs 7 8":{"split":-0.387069,"hit":-0.389533,"surrender":-0.5,"stand":-0.525781,"double":-0.810925},"pairs 8 8":{"split":-0.041661,"hit":-0.442962,"surrender":-0.5,"stand":-0.531286,"double":-0.885925},"pairs 9 8":{"split":0.220708,"stand":0.085625,"surrender":-0.5,"hit":-0.579074,"double":-1.158148},"pairs T 8":{"stand":0.787591,"split":0.374847,"surrender":-0.5,"hit":-0.847237,"double":-1.694474},"pairs A 8":{"split":0.378075,"hit":0.093723,"double":-0.305396,"surrender":-0.5,"stand":-0.505189},"hard 5 9":{"hit":-0.264622,"surrender":-0.5,"stand":-0.538281,"double":-1.076562},"hard 6 9":{"hit":-0.298318,"surrender":-0.5,"stand":-0.538044,"double":-1.057028},"hard 7 9":{"hit":-0.289972,"surrender":-0.5,"stand":-0.540098,"double":-0.947024},"hard 8 9":{"hit":-0.211574,"surrender":-0.5,"stand":-0.541101,"double":-0.707804},"hard 9 9":{"hit":-0.051952,"double":-0.291161,"surrender":-0.5,"stand":-0.542844},"hard 10 9":{"double":0.153845,"hit":0.117351,"surrender":-0.5,"stand":-0.540871},"hard 11 9":{"double":0.225855,"hit":0.152405,"surrender":-0.5,"stand":-0.54027},"hard 12 9":{"hit":-0.35179,"surrender":-0.5,"stand":-0.537489,"double":-0.759157},"hard 13 9":{"hit":-0.381908,"surrender":-0.5,"stand":-0.540092,"double":-0.796296},"hard 14 9":{"hit":-0.42538,"surrender":-0.5,"stand":-0.538954,"double":-0.864974},"hard 15 9":{"hit":-0.471041,"surrender":-0.5,"stand":-0.53942,"double":-0.946427},"hard 16 9":{"hit":-0.494972,"surrender":-0.5,"stand":-0.541323,"double":-0.989944},"hard 17 9":{"stand":-0.41953,"surrender":-0.5,"hit":-0.540974,"double":-1.081949},"hard 18 9":{"stand":-0.189406,"surrender":-0.5,"hit":-0.605222,"double":-1.210445},"hard 19 9":{"stand":0.276287,"surrender":-0.5,"hit":-0.706964,"double":-1.413927},"soft 13 9":{"hit":-0.026478,"double":-0.415935,"surrender":-0.5,"stand":-0.530702},"soft 14 9":{"hit":-0.067765,"double":-0.425809,"surrender":-0.5,"stand":-0.535194},"soft 15 9":{"hit":-0.112885,"double":-0.439725,"surrender":-0.5,"stand":-0.534956},"soft 16 9":{"hit":-0.157242,"double":-0.454436,"surrender":-0.5,"stand":-0.534609},"soft 17 9":{"hit":-0.142237,"double":-0.373972,"stand":-0.415301,"surrender":-0.5},"soft 18 9":{"hit":-0.093889,"stand":-0.18137,"double":-0.2734,"surrender":-0.5},"soft 19 9":{"stand":0.287702,"hit":0.006449,"double":-0.067212,"surrender":-0.5},"soft 20 9":{"stand":0.761849,"double":0.127087,"hit":0.106504,"surrender":-0.5},"pairs 2 9":{"hit":-0.231968,"split":-0.362343,"surrender":-0.5,"stand":-0.533796,"double":-1.067592},"pairs 3 9":{"hit":-0.300754,"split":-0.407063,"surrender":-0.5,"stand":-0.542765,"double":-1.066499},"pairs 4 9":{"hit":-0.208672,"split":-0.467176,"surrender":-0.5,"stand":-0.542509,"double":-0.709968},"pairs 5 9":{"double":0.159119,"hit":0.117382,"surrender":-0.5,"stand":-0.541765,"split":-0.548174},"pairs 6 9":{"hit":-0.362092,"surrender":-0.5,"stand":-0.545572,"split":-0.558551,"double":-0.775819},"pairs 7 9":{"hit":-0.452235,"surrender":-0.5,"stand":-0.549913,"split":-0.552038,"double":-0.926791},"pairs 8 9":{"split":-0.393917,"hit":-0.498373,"surrender":-0.5,"stand":-0.530143,"double":-0.996747},"pairs 9 9":{"split":-0.088367,"stand":-0.189527,"surrender":-0.5,"hit":-0.605915,"double":-1.211831},"pairs T 9":{"stand":0.751376,"split":0.208339,"surrender":-0.5,"hit":-0.846569,"double":-1.693139},"pairs A 9":{"split":0.258121,"hit":-0.001194,"double":-0.439365,"surrender":-0.5,"stand":-0.527616},"hard 5 A":{"hit":-0.285578,"surrender":-0.5,"stand":-0.663299,"double":-1.326599},"hard 6 A":{"hit":-0.319289,"surrender":-0.5,"stand":-0.662671,"double":-1.29993},"hard 7 A":{"hit":-0.323768,"surrender":-0.5,"stand":-0.661978,"double":-1.127497},"hard 8 A":{"hit":-0.208897,"surrender":-0.5,"stand":-0.657551,"double":-0.803621},"hard 9 A":{"hit":-0.071246,"double":-0.416548,"surrender":-0.5,"stand":-0.656771},"hard 10 A":{"hit":0.083086,"double":0.011022,"surrender":-0.5,"stand":-0.656058},"hard 11 A":{"double":0.159651,"hit":0.15644,"surrender":-0.5,"stand":-0.65695},"hard 12 A":{"hit":-0.35515,"surrender":-0.5,"stand":-0.664968,"double":-0.827838},"hard 13 A":{"hit":-0.40052,"surrender":-0.5,"stand":-0.663305,"double":-0.87905},"hard 14 A":{"hit":-0.442696,"surrender":-0.5,"stand":-0.664091,"double":-0.931409},"hard 15 A":{"hit":-0.485297,"surrender":-0.5,"stand":-0.662822,"double":-0.989983},"hard 16 A":{"surrender":-0.5,"hit":-0.511734,"stand":-0.659377,"double":-1.023469},"hard 17 A":{"stand":-0.471253,"surrender":-0.5,"hit":-0.555428,"double":-1.110855},"hard 18 A":{"stand":-0.091302,"surrender":-0.5,"hit":-0.629699,"double":-1.259397},"hard 19 A":{"stand":0.292376,"surrender":-0.5,"hit":-0.733384,"double":-1.466767},"soft 13 A":{"hit":-0.062819,"surrender":-0.5,"double":-0.609422,"stand":-0.664614},"soft 14 A":{"hit":-0.097891,"surrender":-0.5,"double":-0.610525,"stand":-0.664036},"soft 15 A":{"hit":-0.142028,"surrender":-0.5,"double":-0.622335,"stand":-0.663103},"soft 16 A":{"hit":-0.185372,"surrender":-0.5,"double":-0.639449,"stand":-0.66264},"soft 17 A":{"hit":-0.189766,"stand":-0.480381,"surrender":-0.5,"double":-0.533008},"soft 18 A":{"hit":-0.100359,"stand":-0.100502,"double":-0.360929,"surrender":-0.5},"soft 19 A":{"stand":0.283692,"hit":-0.011208,"double":-0.190714,"surrender":-0.5},"soft 20 A":{"stand":0.667985,"hit":0.074708,"double":-0.027343,"surrender":-0.5},"pairs 2 A":{"hit":-0.256368,"split":-0.416884,"surrender":-0.5,"stand":-0.663878,"double":-1.327756},"pairs 3 A":{"hit":-0.319065,"split":-0.46488,"surrender":-0.5,"stand":-0.663014,"double":-1.300533},"pairs 4 A":{"hit":-0.202472,"surrender":-0.5,"split":-0.522852,"stand":-0.661114,"double":-0.802584},"pairs 5 A":{"hit":0.08585,"double":0.020818,"surrender":-0.5,"split":-0.595172,"stand":-0.659528},"pairs 6 A":{"hit":-0.368407,"surrender":-0.5,"split":-0.619154,"stand":-0.643494,"double":-0.833531},"pairs 7 A":{"hit":-0.466588,"surrender":-0.5,"split":-0.613467,"stand":-0.649594,"double":-0.979387},"pairs 8 A":{"split":-0.348097,"surrender":-0.5,"hit":-0.506225,"stand":-0.655627,"double":-1.01245},"pairs 9 A":{"stand":-0.078374,"split":-0.102473,"surrender":-0.5,"hit":-0.625411,"double":-1.250822},"pairs T A":{"stand":0.652797,"split":0.131546,"surrender":-0.5,"hit":-0.867286,"double":-1.734572},"pairs A A":{"split":0.164548,"hit":-0.025469,"surrender":-0.5,"double":-0.611808,"stand":-0.665322},"hard 5 T":{"hit":-0.311044,"surrender":-0.5,"stand":-0.543554,"double":-1.087108},"hard 6 T":{"hit":-0.341426,"surrender":-0.5,"stand":-0.543433,"double":-1.067579},"hard 7 T":{"hit":-0.323489,"surrender":-0.5,"stand":-0.543345,"double":-0.95275},"hard 8 T":{"hit":-0.249965,"surrender":-0.5,"stand":-0.544379,"double":-0.744333},"hard 9 T":{"hit":-0.148798,"double":-0.453548,"surrender":-0.5,"stand":-0.541034},"hard 10 T":{"hit":0.028558,"double":0.000557,"surrender":-0.5,"stand":-0.538853},"hard 11 T":{"double":0.171112,"hit":0.1145,"surrender":-0.5,"stand":-0.538588},"hard 12 T":{"hit":-0.372827,"surrender":-0.5,"stand":-0.538309,"double":-0.783188},"hard 13 T":{"hit":-0.417946,"surrender":-0.5,"stand":-0.538457,"double":-0.854685},"hard 14 T":{"hit":-0.458536,"surrender":-0.5,"stand":-0.539127,"double":-0.923334},"hard 15 T":{"surrender":-0.5,"hit":-0.501358,"stand":-0.537486,"double":-1.003065},"hard 16 T":{"surrender":-0.5,"hit":-0.524462,"stand":-0.539334,"double":-1.048925},"hard 17 T":{"stand":-0.413814,"surrender":-0.5,"hit":-0.57114,"double":-1.142281},"hard 18 T":{"stand":-0.166918,"surrender":-0.5,"hit":-0.635636,"double":-1.271272},"hard 19 T":{"stand":0.082381,"surrender":-0.5,"hit":-0.720065,"double":-1.44013},"soft 13 T":{"hit":-0.097057,"double":-0.49721,"surrender":-0.5,"stand":-0.539648},"soft 14 T":{"hit":-0.13201,"double":-0.497628,"surrender":-0.5,"stand":-0.539358},"soft 15 T":{"hit":-0.172109,"surrender":-0.5,"double":-0.505362,"stand":-0.539255},"soft 16 T":{"hit":-0.215154,"surrender":-0.5,"double":-0.52504,"stand":-0.538853},"soft 17 T":{"hit":-0.192931,"stand":-0.41905,"double":-0.446523,"surrender":-0.5},"soft 18 T":{"hit":-0.141099,"stand":-0.182147,"double":-0.334322,"surrender":-0.5},"soft 19 T":{"stand":0.063724,"hit":-0.086651,"double":-0.22987,"surrender":-0.5},"soft 20 T":{"stand":0.554572,"hit":0.017284,"double":-0.029496,"surrender":-0.5},"pairs 2 T":{"hit":-0.2826,"split":-0.463196,"surrender":-0.5,"stand":-0.543856,"double":-1.087711},"pairs 3 T":{"hit":-0.340616,"surrender":-0.5,"split":-0.509223,"stand":-0.543248,"double":-1.067197},"pairs 4 T":{"hit":-0.245136,"surrender":-0.5,"stand":-0.54326,"split":-0.563784,"double":-0.742386},"pairs 5 T":{"hit":0.031176,"double":0.004965,"surrender":-0.5,"stand":-0.542443,"split":-0.637116},"pairs 6 T":{"hit":-0.383777,"surrender":-0.5,"stand":-0.547053,"split":-0.654402,"double":-0.800867},"pairs 7 T":{"hit":-0.48991,"surrender":-0.5,"stand":-0.525583,"split":-0.624264,"double":-0.985179},"pairs 8 T":{"split":-0.463479,"surrender":-0.5,"hit":-0.526181,"stand":-0.529565,"double":-1.052362},"pairs 9 T":{"stand":-0.156304,"split":-0.278044,"surrender":-0.5,"hit":-0.6364,"double":-1.272801},"pairs T T":{"stand":0.568553,"split":0.055127,"surrender":-0.5,"hit":-0.843225,"double":-1.68645},"pairs A T":{"split":0.186732,"hit":-0.058695,"double":-0.491614,"surrender":-0.5,"stand":-0.535536}},"exceptions":{"2 T 4":"hit","2 9 A":"hit","3 8 A":"hit","7 8 T":"hit"}}');
INSERT INTO "notes" VALUES('','local','blackjack.seed/local:contest',NULL,'{"seed":"4767f92ddabf66dba99ee685dd8289bae611241207d37b4dd91736673f3ee7d5","shown":false,"sent_to_pages":true}');
INSERT INTO "notes" VALUES('','local','blackjack.seed/local:pause',NULL,'{"seed":"695e587909e94a5609d641d77c7e41cc642ceaf96bc5f4cf1e8df95717c0d31f","shown":false,"sent_to_pages":true}');
INSERT INTO "notes" VALUES('','local','set.totals',NULL,'{"completed":1,"cancelled":0,"seconds":5.0}');
INSERT INTO "notes" VALUES('discord:bo','discord:2','blackjack.crowd/a0f6c56a39f22f8a',-1.0,'{"table":"8b56070fd0f1d6e7","arrival":1,"outlet":"twitch:8","bet":50,"stake":100,"next_stake":null,"input":null,"choices":{"moves":["stand"],"could_double":true,"called_off":false},"progress":{"score":0,"given_away":0.0,"asked":0,"answered":0,"place":null},"removed":false,"waits":false}');
INSERT INTO "notes" VALUES('discord:rui','discord:2','blackjack.crowd/a0f6c56a39f22f8a',0.0,'{"table":"8b56070fd0f1d6e7","arrival":0,"outlet":"discord:20","bet":100,"stake":100,"next_stake":null,"input":null,"choices":{"moves":[],"could_double":true,"called_off":false},"progress":{"score":0,"given_away":0,"asked":0,"answered":0,"place":null},"removed":false,"waits":false}');
INSERT INTO "notes" VALUES('local:ana','local','blackjack.crowd/local:pause',0.0,'{"table":"e7771304f57f7715","arrival":0,"outlet":"local:pause","bet":100,"stake":100,"next_stake":null,"input":null,"choices":{"moves":[],"could_double":true,"called_off":false},"progress":{"score":0,"given_away":0,"asked":0,"answered":0,"place":null},"removed":false,"waits":false}');
INSERT INTO "notes" VALUES('local:bo','local','blackjack.crowd/local:pause',-1.0,'{"table":"e7771304f57f7715","arrival":1,"outlet":"local:pause","bet":50,"stake":100,"next_stake":null,"input":null,"choices":{"moves":[],"could_double":true,"called_off":false},"progress":{"score":0,"given_away":0,"asked":0,"answered":0,"place":null},"removed":false,"waits":true}');
INSERT INTO "notes" VALUES('local:cy','local','blackjack.practice',NULL,'{"dealt":1,"cells":{},"lesson":{"kind":null,"outlet":"local:alone","held":["5D","AD"],"upcard":"4H","results":[]},"trend":{"decisions":0,"best":[]},"coached":false}');
INSERT INTO "notes" VALUES('local:eva','local','blackjack.crowd/local:contest',0.0,'{"table":"0074d8bb295acd23","arrival":0,"outlet":"local:contest","bet":0,"stake":100,"next_stake":null,"input":null,"choices":{"moves":[],"could_double":true,"called_off":false},"progress":{"score":0,"given_away":0,"asked":0,"answered":0,"place":null},"removed":false,"waits":false}');
INSERT INTO "notes" VALUES('local:eva','local','blackjack.practice',NULL,'{"dealt":0,"cells":{"hard 12 T":{"run":0,"due":0,"missed":true,"learnt":null}},"lesson":null,"trend":{"decisions":0,"best":[]},"coached":false}');
INSERT INTO "notes" VALUES('local:eva','local','blackjack.seed/local:main',NULL,'{"seed":"62e6e282e5c1657c78c3a967b36711eb3906a7c8603d71d409e7a54d87bdc1f7","shown":false,"sent_to_pages":true}');
INSERT INTO "notes" VALUES('local:eva','local','blackjack.skill',NULL,'{"rounds":1,"result":1.0,"luck":1.1769330562016542,"decisions":1,"best":0,"given_away":0.17565599366409512,"habits":{"hard 12 stand hit T":0.17565599366409512},"run":0,"best_run":0,"unchosen":0,"unchosen_cost":0,"in_chips":{"rounds":1,"result":10,"edge":-0.0127706253755905,"slips":-1.7565599366409512,"unchosen_slips":0},"history":{"points":[[0,0,0]],"stride":1},"trend":{"decisions":1,"best":[0]}}');
INSERT INTO "notes" VALUES('local:eva','local','progress/blackjack',NULL,'{"totals":{"rounds":1,"won":1},"bests":{"winRun":1},"runs":{"winRun":1},"times":{},"complete":true,"untold":[]}');
INSERT INTO "notes" VALUES('local:eva','local','week/blackjack/2026-03-09',2.0,'{"score":2}');
INSERT INTO "notes" VALUES('local:ida','local','blackjack.seed/local:split',NULL,'{"seed":"a83c98033caae017ec903eb8d13710d7b14c1966162bd3b54c0a29d3d0e3f8c8","shown":false,"sent_to_pages":true}');
INSERT INTO "notes" VALUES('local:ida','local','kept.limits',NULL,'{"daily":{"date":"2026-03-14","midnight":"2026-03-15T00:00:00Z"},"rescued_at":null,"gave_at":"2026-03-14T12:00:00Z","puzzle":null,"sets_day":null,"sets":0}');
INSERT INTO "notes" VALUES('local:ida','local','progress/daily',NULL,'{"totals":{},"bests":{"daily":1},"runs":{"daily":1},"times":{},"complete":false,"untold":[],"last":{"date":"2026-03-14","paid_at":"2026-03-14T12:00:00Z","lapses_at":"2026-03-16T00:00:00Z"},"bonus_owed":false}');
INSERT INTO "notes" VALUES('local:ida','local','progress/set',NULL,'{"totals":{"sets":6,"won":1},"bests":{"mode.junior":1,"modes":1,"setRun":6,"puzzleRun":1},"runs":{},"times":{},"complete":true,"untold":[]}');
INSERT INTO "notes" VALUES('local:ida','local','set.average',6.0,'{"games":1,"points":6}');
INSERT INTO "notes" VALUES('local:ida','local','set.pace/junior',NULL,'{"seconds":[5.0,0.0,0.0,0.0,0.0,0.0]}');
INSERT INTO "notes" VALUES('local:ida','local','set.puzzle',NULL,'{"day":"2026-03-14","started_at":"2026-03-14T12:00:05Z","picks":[],"found":[[1,5,11],[1,7,10],[2,4,10],[2,7,12],[3,6,9],[5,6,7]],"misses":0,"seconds":2.0,"streak":1,"last_solved":"2026-03-14","ranked":false,"practice":[]}');
INSERT INTO "notes" VALUES('local:ida','local','set.puzzle/2026-03-14',NULL,'{"seconds":2.0,"ranked":false}');
INSERT INTO "notes" VALUES('local:ida','local','set.rating/junior',1.22285714285714288958e+03,'{"rating":1222.857142857143,"rated_games":1,"best_seconds":5.0}');
INSERT INTO "notes" VALUES('local:ida','local','week/set/2026-03-09',6.0,'{"score":6}');
INSERT INTO "notes" VALUES('local:rui','local','blackjack.seed/local:insured',NULL,'{"seed":"6af1703e7a89f3baca974053ebea21b4e833d7deccbc1f10ccc5e9304fc1c1ea","shown":false,"sent_to_pages":true}');
INSERT INTO "notes" VALUES('local:rui','local','progress/set',NULL,'{"totals":{"sets":1},"bests":{"mode.junior":1,"modes":1,"setRun":1},"runs":{},"times":{},"complete":true,"untold":[]}');
INSERT INTO "notes" VALUES('local:rui','local','set.average',1.0,'{"games":1,"points":1}');
INSERT INTO "notes" VALUES('local:rui','local','set.pace/junior',NULL,'{"seconds":[5.0]}');
INSERT INTO "notes" VALUES('local:rui','local','set.puzzle',NULL,'{"day":"2026-03-14","started_at":"2026-03-14T12:00:07Z","picks":[],"found":[[1,5,11],[1,7,10]],"misses":0,"seconds":null,"streak":0,"last_solved":null,"ranked":true,"practice":[]}');
INSERT INTO "notes" VALUES('local:rui','local','set.rating/junior',1.17714285714285711039e+03,'{"rating":1177.142857142857,"rated_games":1,"best_seconds":5.0}');
INSERT INTO "notes" VALUES('local:rui','local','week/set/2026-03-09',1.0,'{"score":1}');
INSERT INTO "notes" VALUES('twitch:troll','discord:2','kept.limits',NULL,'{"daily":{"date":"2026-03-14","midnight":"2026-03-15T00:00:00Z"},"rescued_at":null,"gave_at":null,"puzzle":null,"sets_day":null,"sets":0}');
INSERT INTO "notes" VALUES('twitch:troll','discord:2','progress/daily',NULL,'{"totals":{},"bests":{"daily":1},"runs":{"daily":1},"times":{},"complete":false,"untold":[],"last":{"date":"2026-03-14","paid_at":"2026-03-14T12:00:09Z","lapses_at":"2026-03-16T00:00:00Z"},"bonus_owed":false}');
CREATE TABLE passphrases (
	account TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (account)
);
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
INSERT INTO "players" VALUES('local:ana','local','ana','ana',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('local:bo','local','bo','bo',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('local:cy','local','cy','cy',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('local:eva','local','eva','eva',0,1,2,NULL,NULL);
INSERT INTO "players" VALUES('local:ida','local','ida','ida',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('local:mod','local','mod','mod',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('local:rui','local','rui','rui',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('twitch:bo_tv','twitch','bo_tv','bo_tv',0,NULL,0,'discord:bo',NULL);
INSERT INTO "players" VALUES('twitch:eva','twitch','eva','eva',0,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES('twitch:troll','twitch','troll','troll',0,NULL,0,NULL,NULL);
CREATE TABLE remotes (
	channel TEXT NOT NULL, 
	token TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (channel)
);
CREATE TABLE requests (
	channel TEXT NOT NULL, 
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (channel, id)
)
 WITHOUT ROWID

;
INSERT INTO "requests" VALUES('local:main','0b0b295997fe07323fb0149e0223288a',1773489600000000);
INSERT INTO "requests" VALUES('local:main','1f6a1cdfbcd9e52a552f7b774017e2ac',1773489600000000);
INSERT INTO "requests" VALUES('local:main','6e49f3027ec56140f7de3a46da3b3470',1773489600000000);
INSERT INTO "requests" VALUES('local:main','8eb54706170b8201c256d26299c11672',1773489600000000);
INSERT INTO "requests" VALUES('local:main','9c43b48c1a790bba1096314f6444165f',1773489600000000);
INSERT INTO "requests" VALUES('local:main','b8369316c6febee77ee4a71b8a1502f2',1773489600000000);
INSERT INTO "requests" VALUES('local:main','d6474e606ac3a0cc89350c6a26408e19',1773489600000000);
INSERT INTO "requests" VALUES('local:main','d6d3de2c1f7d14f1aac16938ae6502c3',1773489600000000);
INSERT INTO "requests" VALUES('local:main','fd887484d9744cf567abe119427f892d',1773489600000000);
INSERT INTO "requests" VALUES('local:main','2e790f2eba2f8aa82fc1fc107a381bdf',1773489605000000);
INSERT INTO "requests" VALUES('local:main','308a0f6784aff8e5463d652268661954',1773489605000000);
INSERT INTO "requests" VALUES('local:main','4c9ad3dea330447056bca6f1cd62a958',1773489605000000);
INSERT INTO "requests" VALUES('local:main','5b9ea7631ae7838aa74d9d11152595ca',1773489605000000);
INSERT INTO "requests" VALUES('local:main','70884d06550d94d14ba27a4f5535ac6a',1773489605000000);
INSERT INTO "requests" VALUES('local:main','7da1dd2f62cdd017b92d8c5b0d78665c',1773489605000000);
INSERT INTO "requests" VALUES('local:main','9c2628a583b2358fd21cd4022a735bcd',1773489605000000);
INSERT INTO "requests" VALUES('local:main','d70269d144cf568ae40b35f6f4a6293a',1773489605000000);
INSERT INTO "requests" VALUES('local:main','03be5b9a61da79f394592b1554fc39b6',1773489607000000);
INSERT INTO "requests" VALUES('local:main','2d6ee913c4b25962a1c9a413f8813ac3',1773489607000000);
INSERT INTO "requests" VALUES('local:main','3702e5d1ad597619bf5869108fc392f6',1773489607000000);
INSERT INTO "requests" VALUES('local:main','66b49869e4cccdaffbc87deefec34dff',1773489607000000);
INSERT INTO "requests" VALUES('local:main','7179e12436d9e3c771d6fe939fad915b',1773489607000000);
INSERT INTO "requests" VALUES('local:main','9b5168ac159d70585c1947e88bf1a6df',1773489607000000);
INSERT INTO "requests" VALUES('local:main','b8c0c6f432f0d6eeb345acdab2909b59',1773489607000000);
INSERT INTO "requests" VALUES('discord:20','824a308ed8837d918a5047a4ed493e92',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','a5c947257c6b65638c79d5c96bae1f4d',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','b028b62b401b924e442c4584f68b8711',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','b6edf7f7db70f465ffff451cb7ff1ae8',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','bced9d7bb98dd6c42b580c77f46b1220',1773489609000000);
INSERT INTO "requests" VALUES('discord:20','dfadd9855948bf780ec06773bc9a43b7',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','2f647e368c5b57d6cef844013e2ea647',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','53637dd6837f3457819a90149d3d2922',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','98241d62a649261d63615c12089b674a',1773489609000000);
INSERT INTO "requests" VALUES('discord:hosted','ad9d0f238e76e0480d9e4b4954a4ae41',1773489609000000);
INSERT INTO "requests" VALUES('local:alone','22f588198f3e23dbbe56b9ce818262fd',1773489609000000);
INSERT INTO "requests" VALUES('local:alone','720a6f9fe8eca74abefd2be0df09815e',1773489609000000);
INSERT INTO "requests" VALUES('local:alone','720a6f9fe8eca74abefd2be0df09815e/1',1773489609000000);
INSERT INTO "requests" VALUES('local:alone','922218e66bdbe0754f3aaefaf9960706',1773489609000000);
INSERT INTO "requests" VALUES('local:alone','ea172aa7396b4dc9c5c7ecf827e01673',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','579d56bb33ba8fc2f51e1ab59c0f2382',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','a9155316766f5552e0cae6efe09e4de3',1773489609000000);
INSERT INTO "requests" VALUES('local:chain','c19298465655782753021b8c7a58d5bb',1773489609000000);
INSERT INTO "requests" VALUES('local:contest','4f13fad58a673625a7631c5d90787bc2',1773489609000000);
INSERT INTO "requests" VALUES('local:contest','cf5871ed538a0b017ccae45420d6a2de',1773489609000000);
INSERT INTO "requests" VALUES('local:contest','d7bdaa1c28becd7bfcc62631460ca224',1773489609000000);
INSERT INTO "requests" VALUES('local:insured','408e76e5e1d141cad759ccefd78eb9d2',1773489609000000);
INSERT INTO "requests" VALUES('local:main','0b90c5d43370631813c4fc8fa0fac978',1773489609000000);
INSERT INTO "requests" VALUES('local:main','faff1a58ca3649be7c7db9e3d5faa122',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','45e9d0bd5f4565bb1b2adc0dfc93a187',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','74686e551e07beeda9ea3815d764cc2d',1773489609000000);
INSERT INTO "requests" VALUES('local:normal','b2353724611dc56f120012ff7f5c3e3b',1773489609000000);
INSERT INTO "requests" VALUES('local:pause','0694edda826b65f3d8ca6943ea07d129',1773489609000000);
INSERT INTO "requests" VALUES('local:pause','4dbcc049068ea010ccbd8b80cf738444',1773489609000000);
INSERT INTO "requests" VALUES('local:pause','c3ed6ab0a63db293ea9f7509ba29459a',1773489609000000);
INSERT INTO "requests" VALUES('local:pause','fffc7a8503840f1f6a4589f8fa6a9c37',1773489609000000);
INSERT INTO "requests" VALUES('local:split','5764a0e07d982c5731ea2c0d34e55079',1773489609000000);
INSERT INTO "requests" VALUES('local:split','e90fbdfe6dbdd4046033455abdd9a0d3',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','43e07d4e147b826bca76c7b99ea9265e',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','84dbc2c443a99480a27d65d53ed331d9',1773489609000000);
INSERT INTO "requests" VALUES('local:ultra','dcb35b429255e93244ab57685b704dc2',1773489609000000);
INSERT INTO "requests" VALUES('twitch:7','79a2cb425710e90b777c61c1fe217935',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','692ca37b9c06bb045aa530854033a9de',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','793d3c4a349f85d1fd5ddc66d2557e03',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','c6435d0fe10135508b4c6cb3d76922cd',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','e4e997e20acad123dd7eda28c4d9489c',1773489609000000);
INSERT INTO "requests" VALUES('twitch:8','f5b92c62bd3ff1cdd5e5a828cfbe1ce3',1773489609000000);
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
INSERT INTO "results" VALUES(1,0,'local','blackjack','local:eva',10,1,2,'6e49f3027ec56140f7de3a46da3b3470');
INSERT INTO "results" VALUES(2,0,'local','set','local:rui',1,NULL,0,NULL);
INSERT INTO "results" VALUES(2,1,'local','set','local:ida',6,NULL,0,NULL);
CREATE TABLE room_bans (
	community TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (community, player)
)
 WITHOUT ROWID

;
CREATE TABLE room_links (
	account TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (account)
);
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
INSERT INTO "rounds" VALUES(1,'local','blackjack',NULL,1773489600000000,'{"format":3,"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","dealer":["KC","4H","TS"],"seats":[{"stake":10,"insurance":0,"hands":[{"cards":["TH","2C"],"stake":10,"outcome":"win","chips":10}],"chips":10,"bets":1.0}],"decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["TH","2C"],"hands_held":1,"options":["hit","stand","double","surrender"]}],"input_hashes":["b4b453ae4092fc3f7dbafa35ed1c53c1"]}',NULL,3117252230822086213,NULL);
INSERT INTO "rounds" VALUES(2,'local','set',1,1773489605000000,'{"format":1,"mode":"junior","seconds":5.0,"cancelled":false,"hinted":false,"dealt":[45,29,54,18,46,10,27,63,9,20,55,56,1,73,38,28,11,19,47,36,2,72,65,74,64,37,0],"sets":[{"cards":[9,45,54],"seconds":5.0,"finders":[0],"by_rival":false},{"cards":[10,46,55],"seconds":5.0,"finders":[1],"by_rival":false},{"cards":[20,38,56],"seconds":5.0,"finders":[1],"by_rival":false},{"cards":[27,28,29],"seconds":5.0,"finders":[1],"by_rival":false},{"cards":[1,47,63],"seconds":5.0,"finders":[1],"by_rival":false},{"cards":[72,73,74],"seconds":5.0,"finders":[1],"by_rival":false},{"cards":[11,36,64],"seconds":5.0,"finders":[1],"by_rival":false}],"rival":null}',NULL,NULL,NULL);
CREATE TABLE seats (
	player TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	game TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (player, channel, game)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('discord:bo','a0f6c56a39f22f8a','blackjack','8b56070fd0f1d6e7');
INSERT INTO "seats" VALUES('discord:ida','discord:hosted','blackjack','b2851a28053ae5c3');
INSERT INTO "seats" VALUES('discord:rui','a0f6c56a39f22f8a','blackjack','8b56070fd0f1d6e7');
INSERT INTO "seats" VALUES('discord:rui','discord:hosted','blackjack','b2851a28053ae5c3');
INSERT INTO "seats" VALUES('local:ana','local:pause','blackjack','e7771304f57f7715');
INSERT INTO "seats" VALUES('local:bo','local:pause','blackjack','e7771304f57f7715');
INSERT INTO "seats" VALUES('local:eva','local:contest','blackjack','0074d8bb295acd23');
INSERT INTO "seats" VALUES('local:ida','local:split','blackjack','a03687ab9eba3a01');
INSERT INTO "seats" VALUES('local:rui','local:insured','blackjack','219f0a849862e2e3');
INSERT INTO "seats" VALUES('twitch:eva','twitch:7','blackjack','bfb062dfd58a8926');
CREATE TABLE shop_items (
	community TEXT NOT NULL, 
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	price BIGINT NOT NULL, 
	added_at BIGINT NOT NULL, 
	on_sale BOOLEAN NOT NULL, 
	stock BIGINT, 
	most_each BIGINT, 
	raised_at BIGINT, 
	server TEXT, 
	days BIGINT, 
	PRIMARY KEY (community, id)
);
CREATE TABLE shop_purchases (
	id TEXT NOT NULL, 
	community TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	player TEXT, 
	item TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	price BIGINT NOT NULL, 
	charged BIGINT NOT NULL, 
	bank TEXT NOT NULL, 
	state TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	server TEXT, 
	days BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "shop_purchases" VALUES('6f1c63a169d65a26','local',1,'local:cy','waves','back','',100,100,'','held',1773489609000000,NULL,NULL);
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
INSERT INTO "tables" VALUES('eb61f36a564e7d82','local:main','blackjack',NULL,0,1,4,'{"id":"eb61f36a564e7d82","step":2,"closed":true,"kind":"private","seat_count":1,"sitters":[{"player":"local:eva","bet":10,"input":null,"outlet":"local:main","kicked":false,"missed":0}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","shoe":{"key":"787fdc779c0d14aca032711cea0d37412e33d3f1c02110339abdb1403c600234","decks":2,"drawn":5,"stacked":[]},"seats":[{"player":"local:eva","bet":10,"input":null,"hands":[{"cards":["TH","2C"],"stake":10,"doubled":false,"surrendered":false,"done":true,"called_off":false}],"insurance":0}],"dealer":["KC","4H","TS"],"phase":"over","decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["TH","2C"],"hands_held":1,"options":["hit","stand","double","surrender"]}],"input_hashes":["b4b453ae4092fc3f7dbafa35ed1c53c1"]},"turns":{"local:eva":{"clock":null,"moved_at":2,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"host_clock":null,"host_away":false,"unshown_since":null,"join_bet":10,"payout":"3to2","self_opened":false,"next_hash":"1b79f356b078dbe2db7024a45f7fd178172953f40fb0eefb7f798cc0e1c9f036","hints":true}','{}','[["phrase","win",{"user":["who","local:eva",false],"cards":"10♥ 2♣","total":12,"dealer":["phrase","hand",{"cards":"K♣ 4♥ 10♠","total":24}],"prize":["phrase","amount.chips",{"amount":10}],"stake":["phrase","amount.chips",{"amount":10}],"standing":["phrase","amount.balance",{"balance":1010}],"amount":10,"balance":1010,"card":"2♣","streak":"","how":["phrase","win.dealerBusts",{"total":12,"dealer":["phrase","hand",{"cards":"K♣ 4♥ 10♠","total":24}]}]}]]',NULL,1773489600000000,NULL,4,NULL);
INSERT INTO "tables" VALUES('6f40e429d1953ab5','local:main','set',NULL,1,1,3,'{"id":"6f40e429d1953ab5","step":8,"closed":true,"kind":"game","board":{"mode":"junior","deck":[],"cards":[2,0,65,18,37,19],"dealt":[45,29,54,18,46,10,27,63,9,20,55,56,1,73,38,28,11,19,47,36,2,72,65,74,64,37,0],"last_set":[]},"starter":"local:ida","started_at":"2026-03-14T12:00:00Z","active_at":"2026-03-14T12:00:05Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1,"local:ida":6},"found":[{"cards":[9,45,54],"at":"2026-03-14T12:00:05Z","players":["local:rui"],"step":2,"by_rival":false},{"cards":[10,46,55],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":3,"by_rival":false},{"cards":[20,38,56],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":4,"by_rival":false},{"cards":[27,28,29],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":5,"by_rival":false},{"cards":[1,47,63],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":6,"by_rival":false},{"cards":[72,73,74],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":7,"by_rival":false},{"cards":[11,36,64],"at":"2026-03-14T12:00:05Z","players":["local:ida"],"step":8,"by_rival":false}],"picks":{},"locked_until":{},"marked":[],"hinted":false,"ends_at":null,"closes_at":null,"outrun_at":{},"rating_changes":{"local:rui":{"rating":1177.142857142857,"change":-22.857142857142858},"local:ida":{"rating":1222.857142857143,"change":22.857142857142854}},"new_bests":[],"cancelled":false,"rival":null,"time_up_at":null,"for_break":false,"last_of_break":false}','{}','[["phrase","setFound",{"labels":["listing",[17,20,25]," "],"score":6,"user":["who","local:ida",false]}],["phrase","gameOver",{"id":"1","scores":["listing",[["listing",[["phrase","set.row",{"place":1,"user":["who","local:ida",false],"score":6}],["phrase","set.row",{"place":2,"user":["who","local:rui",false],"score":1}]],"\n"],["phrase","set.newRatings",{"players":["listing",[["phrase","set.ratingChange",{"user":["who","local:ida",false],"rating":"1223","change":["number",22.857142857142854,0,true]}],["phrase","set.ratingChange",{"user":["who","local:rui",false],"rating":"1177","change":["number",-22.857142857142858,0,true]}]],", "]}],""],"\n"],"time":["phrase","time.seconds",{"seconds":5}],"user":["who","local:ida",false]}],["phrase","badge",{"badges":["listing",[["phrase","badge.earned",{"users":["listing",[["who","local:ida",false]],", "],"name":["phrase","badge.fiveInARow",{}],"how":["phrase","badge.fiveInARow.how",{}]}]]," "],"user":["who","local:ida",false]}]]',NULL,1773489605000000,NULL,12,NULL);
INSERT INTO "tables" VALUES('a03687ab9eba3a01','local:split','blackjack',NULL,0,0,4,'{"id":"a03687ab9eba3a01","step":2,"closed":false,"kind":"private","seat_count":1,"sitters":[{"player":"local:ida","bet":100,"input":null,"outlet":"local:split","kicked":false,"missed":0}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"9ef384dd9a6e7785c39faf42028ef10fba4d16cee68320eba68e778c499d7eea","shoe":{"key":"64141944d25558f4d07e43f788c6130e11e85a36067e577bccc02ce13e4e5627","decks":2,"drawn":0,"stacked":["8S","6D","8H","TC","3C","TD"]},"seats":[{"player":"local:ida","bet":100,"input":null,"hands":[{"cards":["8S","3C"],"stake":100,"doubled":false,"surrendered":false,"done":false,"called_off":false},{"cards":["8H","TD"],"stake":100,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":0}],"dealer":["6D","TC"],"phase":"play","decisions":[{"seat":0,"move":"split","how":"chosen","cards":["8S","8H"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}],"input_hashes":[""]},"turns":{"local:ida":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null,"was_shown":false,"outlet":null},"moved_at":2,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"host_clock":null,"host_away":false,"unshown_since":null,"join_bet":100,"payout":"3to2","self_opened":false,"next_hash":"0431b9230b94ed6a56daf71f0f8941001e60957c2e3726f0321e20d6851a6fb7","hints":true}','{"local:ida":200}','[["phrase","split",{"user":["who","local:ida",false],"hands":["listing",[["phrase","hand",{"cards":"8♠ 3♣","total":11}],["phrase","hand",{"cards":"8♥ 10♦","total":18}]]," / "]}]]',1773489639000000,1773489609000000,NULL,2,3995317881489552906);
INSERT INTO "tables" VALUES('219f0a849862e2e3','local:insured','blackjack',NULL,0,0,4,'{"id":"219f0a849862e2e3","step":1,"closed":false,"kind":"private","seat_count":1,"sitters":[{"player":"local:rui","bet":200,"input":null,"outlet":"local:insured","kicked":false,"missed":0}],"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":true,"turn_order":"seats"},"seed":"81160cabe56b11a045e54a009d49a59c7f1e5b7e7af4fbd32a371bde22584855","shoe":{"key":"25f0172b9c4c1e1eb2ed677c933ea087a3096592a85bcc7cfab1757560c25833","decks":2,"drawn":0,"stacked":["TS","AD","9H","KC"]},"seats":[{"player":"local:rui","bet":200,"input":null,"hands":[{"cards":["TS","9H"],"stake":200,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":null}],"dealer":["AD","KC"],"phase":"insurance","decisions":[],"input_hashes":[""]},"turns":{"local:rui":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null,"was_shown":false,"outlet":null},"moved_at":0,"hinted":false}},"turn_seconds":30,"dealt_at":1,"lobby_clock":null,"host_clock":null,"host_away":false,"unshown_since":null,"join_bet":200,"payout":"3to2","self_opened":false,"next_hash":"dcd862174778598270eb000235a1370b55dc2d19f0f9f2c57576f7dcd9406525","hints":true}','{"local:rui":200}','[["phrase","deal",{"hands":["listing",[["phrase","deal.seat",{"user":["who","local:rui",false],"hand":["phrase","hand",{"cards":"10♠ 9♥","total":19}]}]]," · "],"dealer":"A♦","user":["listing",[["who","local:rui",false]],", "],"cards":["listing",["10♠ 9♥"],", "],"total":["listing",[19],", "],"bet":["listing",[200],", "],"tip":""}],["phrase","insuranceOffer",{"user":["listing",[["who","local:rui",false]],", "]}]]',1773489639000000,1773489609000000,NULL,1,1794019651603171423);
INSERT INTO "tables" VALUES('b2851a28053ae5c3','discord:hosted','blackjack','shared/blackjack/discord:hosted',1,0,4,'{"id":"b2851a28053ae5c3","step":4,"closed":false,"kind":"hosted","seat_count":7,"sitters":[{"player":"discord:ida","bet":0,"input":null,"outlet":"discord:hosted","kicked":false,"missed":0},{"player":"discord:rui","bet":0,"input":null,"outlet":"discord:hosted","kicked":false,"missed":0}],"round":{"rules":{"decks":6,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":4,"allow_surrender":true,"allow_insurance":false,"turn_order":"seats"},"seed":"8b32ceee02e6417d1137eb1beb9d2b4db7d91f8d03eb844a7d35e1b44998f31f","shoe":{"key":"ec41205cc188391089b39ae04b564466fcb73c93da84b2c595e9aef91f1c1da2","decks":6,"drawn":0,"stacked":["TS","TH","7D","KS","6H","TD"]},"seats":[{"player":"discord:ida","bet":0,"input":null,"hands":[{"cards":["TS","KS"],"stake":0,"doubled":false,"surrendered":false,"done":true,"called_off":false}],"insurance":0},{"player":"discord:rui","bet":0,"input":null,"hands":[{"cards":["TH","6H"],"stake":0,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":0}],"dealer":["7D","TD"],"phase":"play","decisions":[{"seat":0,"move":"stand","how":"chosen","cards":["TS","KS"],"hands_held":1,"options":["hit","stand","double","split","surrender"]}],"input_hashes":["",""]},"turns":{"discord:ida":{"clock":null,"moved_at":4,"hinted":false},"discord:rui":{"clock":{"ends":"2026-03-14T12:00:39Z","seconds":30,"awaits_step":null,"was_shown":false,"outlet":null},"moved_at":0,"hinted":false}},"turn_seconds":30,"dealt_at":3,"lobby_clock":{"ends":"2026-03-14T12:05:09Z","seconds":300,"awaits_step":null,"was_shown":false,"outlet":null},"host_clock":{"ends":"2026-03-14T12:01:09Z","seconds":60,"awaits_step":null,"was_shown":false,"outlet":null},"host_away":false,"unshown_since":null,"join_bet":0,"payout":"3to2","self_opened":false,"next_hash":null,"hints":true}','{}','[["phrase","stood",{"user":["who","discord:ida",false],"cards":"10♠ K♠","total":20,"dealer":"7♦"}],["phrase","turn",{"user":["who","discord:rui",false],"cards":"10♥ 6♥","total":16,"dealer":"7♦"}]]',1773489639000000,1773489609000000,NULL,4,NULL);
INSERT INTO "tables" VALUES('8b4af25cb3ceac10','twitch:7','blackjack','community/blackjack/twitch:7',0,0,4,'{"id":"8b4af25cb3ceac10","step":0,"closed":false,"kind":"opener","minutes":60,"next_at":"2026-03-14T13:00:09Z","unanswered":0,"lines_heard":0}','{}','[]',1773493209000000,1773489609000000,NULL,0,NULL);
INSERT INTO "tables" VALUES('bfb062dfd58a8926','twitch:7','blackjack','shared/blackjack/twitch:7',1,0,4,'{"id":"bfb062dfd58a8926","step":1,"closed":false,"kind":"quick","seat_count":3,"sitters":[{"player":"twitch:eva","bet":40,"input":null,"outlet":"twitch:7","kicked":false,"missed":0}],"round":null,"turns":{},"turn_seconds":0,"dealt_at":0,"lobby_clock":{"ends":"2026-03-14T12:02:29Z","seconds":20,"awaits_step":1,"was_shown":false,"outlet":null},"host_clock":null,"host_away":false,"unshown_since":null,"join_bet":40,"payout":"3to2","self_opened":false,"next_hash":null,"hints":true}','{"twitch:eva":40}','[["phrase","start",{"stake":["phrase","amount.chips",{"amount":40}],"bet":40,"play":["phrase","advice.blackjack",{"bet":"100"}],"seconds":20,"user":["who","twitch:eva",false]}]]',1773489749000000,1773489609000000,NULL,1,1347422835235122353);
INSERT INTO "tables" VALUES('8f18794d4640d0db','local:normal','set','shared/set/local:normal',1,0,3,'{"id":"8f18794d4640d0db","step":3,"closed":false,"kind":"game","board":{"mode":"normal","deck":[72,10,50,53,45,71,17,70,51,15,54,13,43,76,26,52,59,28,31,42,41,44,22,5,20,39,7,47,63,21,12,56,1,80,79,62,38,68,25,46,64,55,58,3,65,29,78,18,32,2,0,66,27,77,9,48,14,6,74,67,34,57,36,35,69,61],"cards":[11,40,73,30,37,16,24,19,4,33,60,8],"dealt":[49,40,73,30,37,23,24,75,4,33,60,8,11,16,19],"last_set":[]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[23,49,75],"at":"2026-03-14T12:00:09Z","players":["local:rui"],"step":2,"by_rival":false}],"picks":{"local:ida":[11]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null,"closes_at":null,"outrun_at":{},"rating_changes":{},"new_bests":[],"cancelled":false,"rival":null,"time_up_at":null,"for_break":false,"last_of_break":false}','{}','[["phrase","setFound",{"labels":["listing",[1,6,8]," "],"score":1,"user":["who","local:rui",false]}]]',1773490149000000,1773489609000000,NULL,3,NULL);
INSERT INTO "tables" VALUES('aa83071d836d886a','local:chain','set','shared/set/local:chain',1,0,3,'{"id":"aa83071d836d886a","step":3,"closed":false,"kind":"game","board":{"mode":"chain","deck":[77,76,6,68,25,74,16,22,46,30,36,10,63,43,13,3,49,51,45,21,73,56,65,80,71,11,0,53,79,32,19,67,57,34,75,72,4,17,31,52,14,62,50,1,58,27,29,40,35,15,5,70,41,24,39,20,47,37,60,66,48,18,42],"cards":[44,26,7,2,69,54,12,55,23,28,9,38,78,64,59],"dealt":[61,26,7,2,69,54,12,33,8,28,9,38,44,55,23,78,64,59],"last_set":[61,33,8]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[8,33,61],"at":"2026-03-14T12:00:09Z","players":["local:rui"],"step":2,"by_rival":false}],"picks":{"local:ida":[44]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null,"closes_at":null,"outrun_at":{},"rating_changes":{},"new_bests":[],"cancelled":false,"rival":null,"time_up_at":null,"for_break":false,"last_of_break":false}','{}','[["phrase","setFound",{"labels":["listing",[1,8,9]," "],"score":1,"user":["who","local:rui",false]}]]',1773490149000000,1773489609000000,NULL,3,NULL);
INSERT INTO "tables" VALUES('94a94a02ee8e87b5','local:ultra','set','shared/set/local:ultra',1,0,3,'{"id":"94a94a02ee8e87b5","step":3,"closed":false,"kind":"game","board":{"mode":"ultra","deck":[68,62,58,35,38,76,0,56,2,31,65,19,29,3,26,12,61,40,70,67,63,25,50,54,44,13,47,60,66,6,49,7,34,71,45,22,46,75,15,32,41,64,37,79,14,27,69,73,16,11,1,39,23,17,52,10,9,55,78,43,42,59,24,18,36],"cards":[77,8,28,33,48,72,53,4,51,80,5,21],"dealt":[20,30,28,57,48,72,53,4,51,74,5,21,77,8,33,80],"last_set":[]},"starter":"local:rui","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:rui":1},"found":[{"cards":[20,30,57,74],"at":"2026-03-14T12:00:09Z","players":["local:rui"],"step":2,"by_rival":false}],"picks":{"local:ida":[77]},"locked_until":{},"marked":[],"hinted":false,"ends_at":null,"closes_at":null,"outrun_at":{},"rating_changes":{},"new_bests":[],"cancelled":false,"rival":null,"time_up_at":null,"for_break":false,"last_of_break":false}','{}','[["phrase","setFound",{"labels":["phrase","set.withFifth",{"labels":["listing",[1,2,4,10]," "],"card":["phrase","set.card",{"number":["phrase","set.number.3",{}],"color":["phrase","set.color.green.other",{"count":3}],"shading":["phrase","set.shading.open.other",{"count":3}],"shape":["phrase","set.shape.squiggle.other",{"count":3}]}]}],"score":1,"user":["who","local:rui",false]}]]',1773490149000000,1773489609000000,NULL,3,NULL);
INSERT INTO "tables" VALUES('0f44f58e7277b979','discord:20','blackjack',NULL,0,1,4,'{"id":"0f44f58e7277b979","step":0,"closed":true,"kind":"opener","minutes":0,"next_at":"2026-03-14T12:00:09Z","unanswered":0,"lines_heard":0}','{}','[]',NULL,1773489609000000,NULL,1,NULL);
INSERT INTO "tables" VALUES('8b56070fd0f1d6e7','discord:20','blackjack','shared/blackjack/a0f6c56a39f22f8a',1,0,4,'{"id":"8b56070fd0f1d6e7","step":5,"closed":false,"kind":"crowd","opener":"discord:rui","capacity":10000,"players":2,"arrivals":2,"staked":150,"example_bet":100,"suggested_bets":[10,100,500],"payout":"3to2","repeats":false,"in_break":false,"resting":false,"waiting":0,"tournament":null,"round":{"round":{"rules":{"decks":6,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":1,"allow_surrender":true,"allow_insurance":false,"turn_order":"together"},"seed":"7cf19756fbdd87c7f295db9e4f5f2109c7468c0af6f40545c7c3f2291e214026","shoe":{"key":"16be76465cf2cd6da5adc2dfb59015dda6458e95bc3e8e9bca6d2fbbd3deb0da","decks":6,"drawn":0,"stacked":["TS","9D","TC","8H"]},"seats":[{"player":"crowd","bet":0,"input":"bcf9decb198d4e5e3983243b25e769c03ca26b123318ff498fefe73eed0d30b9","hands":[{"cards":["TS","TC"],"stake":0,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":0}],"dealer":["9D","8H"],"phase":"play","decisions":[],"input_hashes":null},"steps":[{"asked":2,"answers":{"stand":1},"called_off":0}]},"results":null,"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":false,"outlet":null},"asked_at":3,"turns":{"discord:20":{"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":false,"outlet":"discord:20"},"sent":true,"silent":1,"hit":0},"twitch:8":{"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":true,"outlet":"twitch:8"},"sent":true,"silent":0,"hit":0}},"cut_off":[],"next_hash":null,"played_in":["discord:20","twitch:8"]}','{}','[["phrase","crowdDeal",{"crowd":["phrase","crowd.staked",{"players":["phrase","crowd.players.other",{"count":2}],"stake":["phrase","amount.chips",{"amount":150}]}],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["series",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}],["phrase","crowd.command",{"command":"surrender"}]],"or"],"seconds":20}],"user":["who","discord:rui",false]}]]',1773489629000000,1773489609000000,NULL,9,4379212496576212583);
INSERT INTO "tables" VALUES('0074d8bb295acd23','local:contest','blackjack','shared/blackjack/local:contest',1,0,4,'{"id":"0074d8bb295acd23","step":3,"closed":false,"kind":"crowd","opener":"local:mod","capacity":10000,"players":1,"arrivals":1,"staked":0,"example_bet":0,"suggested_bets":[],"payout":"3to2","repeats":false,"in_break":false,"resting":false,"waiting":0,"tournament":{"hands":1,"prize":1000,"played":0,"replays":0,"leaders":[],"awards":null},"round":{"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":1,"allow_surrender":true,"allow_insurance":false,"turn_order":"together"},"seed":"bdb81c4bfcd9691d2e72627aeb7803bbbc605d3ded810aef6f875a0c5335d14e","shoe":{"key":"ba8f66829a03d22f0e57d276b1487c539da3df29c361eb3229ac89ebe1922a78","decks":2,"drawn":0,"stacked":["TS","9D","TC","8H"]},"seats":[{"player":"crowd","bet":0,"input":"1378d3929d8b019554ed9b7f895e6e15325f094d1d98f3b4f4e7ef10f2eadec5","hands":[{"cards":["TS","TC"],"stake":0,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":0}],"dealer":["9D","8H"],"phase":"play","decisions":[],"input_hashes":null},"steps":[{"asked":1,"answers":{},"called_off":0}]},"results":null,"clock":{"ends":"2026-03-14T12:01:09Z","seconds":60,"awaits_step":null,"was_shown":false,"outlet":null},"asked_at":3,"turns":{"local:contest":{"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":false,"outlet":null},"sent":true,"silent":1,"hit":0}},"cut_off":[],"next_hash":"8de27c410589d09fe23dd54ddc40234f6188604b0d08925a296f9b60cbdc92f7","played_in":["local:contest"]}','{}','[["phrase","crowdDeal",{"crowd":["listing",[["phrase","crowd.handOf",{"hand":1,"hands":1}],["phrase","crowd.players.one",{"count":1}]],", "],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["series",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}],["phrase","crowd.command",{"command":"surrender"}]],"or"],"seconds":20}],"user":["who","local:mod",false]}]]',1773489629000000,1773489609000000,NULL,3,NULL);
INSERT INTO "tables" VALUES('e7771304f57f7715','local:pause','blackjack','shared/blackjack/local:pause',1,0,4,'{"id":"e7771304f57f7715","step":4,"closed":false,"kind":"crowd","opener":"local:mod","capacity":10000,"players":1,"arrivals":2,"staked":100,"example_bet":100,"suggested_bets":[10,100,500],"payout":"3to2","repeats":true,"in_break":true,"resting":false,"waiting":1,"tournament":null,"round":{"round":{"rules":{"decks":2,"blackjack_payout":"3to2","dealer_hits_soft_17":false,"allow_double":true,"double_after_split":true,"max_hands":1,"allow_surrender":true,"allow_insurance":false,"turn_order":"together"},"seed":"fcee1954e10a9a4c00322b6a4894d01be34c7219c58d928f15c89de8821b2e7b","shoe":{"key":"cc79e3caa6f87298f83109dfadca8de2f3cdd32fb63502d8f1cab5cfb9b4ea13","decks":2,"drawn":0,"stacked":["TS","9D","TC","8H"]},"seats":[{"player":"crowd","bet":0,"input":"26c072a756f36f6c9b607b93d00aedd59f1953220c3efab207ba7222cbec25ba","hands":[{"cards":["TS","TC"],"stake":0,"doubled":false,"surrendered":false,"done":false,"called_off":false}],"insurance":0}],"dealer":["9D","8H"],"phase":"play","decisions":[],"input_hashes":null},"steps":[{"asked":1,"answers":{},"called_off":0}]},"results":null,"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":false,"outlet":null},"asked_at":3,"turns":{"local:pause":{"clock":{"ends":"2026-03-14T12:00:29Z","seconds":20,"awaits_step":null,"was_shown":false,"outlet":null},"sent":true,"silent":1,"hit":0}},"cut_off":[],"next_hash":"78788c7569a9db0b775e2498b3edc71db643b42b2c92797bfda28dc908c7d9c9","played_in":["local:pause"]}','{}','[["phrase","crowdDeal",{"crowd":["phrase","crowd.staked",{"players":["phrase","crowd.players.one",{"count":1}],"stake":["phrase","amount.chips",{"amount":100}]}],"hand":["phrase","hand",{"cards":"10♠ 10♣","total":20}],"dealer":"9♦","question":["phrase","crowd.ask",{"moves":["series",[["phrase","crowd.command",{"command":"hit"}],["phrase","crowd.command",{"command":"stand"}],["phrase","crowd.command",{"command":"double"}],["phrase","crowd.command",{"command":"surrender"}]],"or"],"seconds":20}],"user":["who","local:mod",false]}]]',1773489629000000,1773489609000000,NULL,4,1618975019448804123);
INSERT INTO "tables" VALUES('ccc1a73daab62503','local:alone','set','shared/set/local:alone',1,0,3,'{"id":"ccc1a73daab62503","step":2,"closed":false,"kind":"game","board":{"mode":"sprint","deck":[57,62,27,63,5,23,14,16,67,71,75,64,69,22,79,4,44,70,33,73,43,53,51,31,74,58,13,2,39,9,6,56,29,24,60,17,26,68,3,19,15,46,18,34,20,65,40,41,55,42,47,30,59,54,76,36,52,0,61,45,35,38,32,77,80,78],"cards":[50,72,48,66,8,10,25,28,37,49,1,12],"dealt":[21,72,48,11,8,10,25,28,7,49,1,12,50,66,37],"last_set":[]},"starter":"local:cy","started_at":"2026-03-14T12:00:09Z","active_at":"2026-03-14T12:00:09Z","lockout_seconds":3,"penalty":false,"grace_seconds":0,"hints":true,"scores":{"local:cy":1},"found":[{"cards":[7,11,21],"at":"2026-03-14T12:00:09Z","players":["local:cy"],"step":2,"by_rival":false}],"picks":{},"locked_until":{},"marked":[],"hinted":false,"ends_at":null,"closes_at":null,"outrun_at":{},"rating_changes":{},"new_bests":[],"cancelled":false,"rival":{"level":"easy","pace":40.0,"cards":[48,49,50],"seconds":22.739624986618626,"looks_from":"2026-03-14T12:00:09Z"},"time_up_at":"2026-03-14T12:03:09Z","for_break":false,"last_of_break":false}','{}','[["phrase","setFound",{"labels":["listing",[1,4,9]," "],"score":1,"user":["who","local:cy",false]}]]',1773489631739625,1773489609000000,NULL,3,NULL);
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
INSERT INTO "timers" VALUES('local','break/local:pause','local:pause',7258118400000000,'{"id":"3f9734c4992c2036","game":"blackjack","ends_at":null,"ending":false}');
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
CREATE INDEX ledger_community ON ledger (community) WHERE community != '';
CREATE INDEX transfers_community ON transfers (community) WHERE community != '';
CREATE INDEX results_community ON results (community) WHERE community != '';
CREATE INDEX notes_community ON notes (community) WHERE community != '';
CREATE INDEX members_home ON members (community, home) WHERE home IS NOT NULL;
CREATE INDEX events_of_no_table ON events (channel, table_id) WHERE table_id IS NULL;
CREATE INDEX rounds_place ON rounds (place, community) WHERE place IS NOT NULL;
CREATE INDEX transfers_account ON transfers (account);
CREATE INDEX members_in_top ON members (community, chips, player, talker, bot, blocked_until) WHERE talker IS NULL AND bot IS NULL AND blocked_until IS NULL;
CREATE INDEX members_outside_top ON members (community, chips, player, talker, bot, blocked_until) WHERE talker IS NOT NULL OR bot IS NOT NULL OR blocked_until IS NOT NULL;
CREATE INDEX members_bot_or_blocked ON members (community, bot, blocked_until) WHERE bot IS NOT NULL OR blocked_until IS NOT NULL;
CREATE INDEX members_active ON members (community, active_at) WHERE active_at IS NOT NULL;
CREATE INDEX members_chatted ON members (community) WHERE chatted = 1;
CREATE INDEX api_keys_place ON api_keys (place);
CREATE INDEX api_events_age ON api_events (at);
CREATE INDEX api_events_player ON api_events (player);
CREATE INDEX api_commands_age ON api_commands (at);
CREATE UNIQUE INDEX remotes_digest ON remotes (digest);
CREATE UNIQUE INDEX room_links_digest ON room_links (digest);
CREATE INDEX shop_purchases_number ON shop_purchases (community, number);
CREATE INDEX shop_purchases_state ON shop_purchases (community, state);
CREATE INDEX shop_purchases_player ON shop_purchases (player);
CREATE INDEX shop_purchases_server ON shop_purchases (server, state);
COMMIT;
