BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE deals (
	code VARCHAR(16) NOT NULL, 
	"match" INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	cards TEXT NOT NULL, 
	players TEXT NOT NULL, 
	PRIMARY KEY (code, "match", number)
)
 WITHOUT ROWID

;
INSERT INTO "deals" VALUES('C6EP34WK',1,1,'{"dealer":0,"hands":[["AS","JD","TD","JS","KC"],["TH","9D","QC","QH","9S"],["QD","KH","JC","JH","TC"],["KS","JK","QS","AC","AD"]],"upcard":"9H","kitty":["KD","TS","9C","AH"]}','[{"name":"Ada","player":"30337bf6ec0a529f592135b0e97a96ad"},{"name":"Bo","player":"bd1e393a81f8d88779a59d9b47cad07a"},{"name":"Juniper","level":"hard"},{"name":"Alder","level":"hard"}]');
INSERT INTO "deals" VALUES('C6EP34WK',1,2,'{"dealer":1,"hands":[["9H","QC","JH","TC","QS"],["9S","AS","JC","TD","QH"],["9D","JD","KD","QD","KC"],["AH","AC","JS","KH","9C"]],"upcard":"KS","kitty":["AD","JK","TH","TS"]}','[{"name":"Ada","player":"30337bf6ec0a529f592135b0e97a96ad"},{"name":"Bo","player":"bd1e393a81f8d88779a59d9b47cad07a"},{"name":"Juniper","level":"hard"},{"name":"Alder","level":"easy"}]');
INSERT INTO "deals" VALUES('C6EP34WK',2,1,'{"dealer":3,"hands":[["JK","9S","KS","KD","TS"],["JH","9H","QS","AC","JS"],["TC","AS","9D","TH","QH"],["KC","QD","AH","JC","9C"]],"upcard":"JD","kitty":["KH","TD","AD","QC"]}','[{"name":"Ada","player":"30337bf6ec0a529f592135b0e97a96ad"},{"name":"Bo","player":"bd1e393a81f8d88779a59d9b47cad07a"},{"name":"Juniper","level":"hard"},{"name":"Alder","level":"easy"}]');
CREATE TABLE matches (
	code VARCHAR(16) NOT NULL, 
	number INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	first_turn BIGINT NOT NULL, 
	started_at DOUBLE NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	end_turn BIGINT, 
	ended_at DOUBLE, 
	PRIMARY KEY (code, number)
)
 WITHOUT ROWID

;
INSERT INTO "matches" VALUES('C6EP34WK',1,'{"target":2,"stick_the_dealer":false,"must_hold_trump":false,"deck":24,"benny":true,"canadian_loner":false,"defend_alone":true,"loner_lead":"dealer","win_by_two":false,"hands":null,"minutes":null}',0,1800000000.0,'finished',44,1800000021.0);
INSERT INTO "matches" VALUES('C6EP34WK',2,'{"target":2,"stick_the_dealer":false,"must_hold_trump":false,"deck":24,"benny":true,"canadian_loner":false,"defend_alone":true,"loner_lead":"dealer","win_by_two":false,"hands":null,"minutes":null}',45,1800000021.0,'playing',NULL,NULL);
CREATE TABLE members (
	player VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	PRIMARY KEY (player, code)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('30337bf6ec0a529f592135b0e97a96ad','C6EP34WK',1800000000.0);
INSERT INTO "members" VALUES('bd1e393a81f8d88779a59d9b47cad07a','C6EP34WK',1800000000.0);
CREATE TABLE moves (
	code VARCHAR(16) NOT NULL, 
	turn BIGINT NOT NULL, 
	seat SMALLINT NOT NULL, 
	action TEXT NOT NULL, 
	player VARCHAR(32), 
	played DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, turn)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('C6EP34WK',0,1,'{"type":"call","suit":"H","alone":false}','bd1e393a81f8d88779a59d9b47cad07a',0.0,1800000000.0);
INSERT INTO "moves" VALUES('C6EP34WK',1,0,'{"type":"discard","card":"JS"}','30337bf6ec0a529f592135b0e97a96ad',0.0,1800000000.0);
INSERT INTO "moves" VALUES('C6EP34WK',2,1,'{"type":"play","card":"9S"}','bd1e393a81f8d88779a59d9b47cad07a',0.0,1800000000.0);
INSERT INTO "moves" VALUES('C6EP34WK',3,2,'{"type":"play","card":"QD"}',NULL,1.0,1800000001.0);
INSERT INTO "moves" VALUES('C6EP34WK',4,3,'{"type":"play","card":"QS"}',NULL,2.0,1800000002.0);
INSERT INTO "moves" VALUES('C6EP34WK',5,0,'{"type":"play","card":"AS"}','30337bf6ec0a529f592135b0e97a96ad',2.0,1800000002.0);
INSERT INTO "moves" VALUES('C6EP34WK',6,0,'{"type":"play","card":"TD"}','30337bf6ec0a529f592135b0e97a96ad',2.0,1800000002.0);
INSERT INTO "moves" VALUES('C6EP34WK',7,1,'{"type":"play","card":"9D"}','bd1e393a81f8d88779a59d9b47cad07a',2.0,1800000002.0);
INSERT INTO "moves" VALUES('C6EP34WK',8,2,'{"type":"play","card":"TC"}',NULL,3.0,1800000003.0);
INSERT INTO "moves" VALUES('C6EP34WK',9,3,'{"type":"play","card":"AD"}',NULL,4.0,1800000004.0);
INSERT INTO "moves" VALUES('C6EP34WK',10,3,'{"type":"play","card":"KS"}',NULL,5.0,1800000005.0);
INSERT INTO "moves" VALUES('C6EP34WK',11,0,'{"type":"play","card":"KC"}','30337bf6ec0a529f592135b0e97a96ad',5.0,1800000005.0);
INSERT INTO "moves" VALUES('C6EP34WK',12,1,'{"type":"play","card":"QC"}','bd1e393a81f8d88779a59d9b47cad07a',5.0,1800000005.0);
INSERT INTO "moves" VALUES('C6EP34WK',13,2,'{"type":"play","card":"JC"}',NULL,6.0,1800000006.0);
INSERT INTO "moves" VALUES('C6EP34WK',14,3,'{"type":"play","card":"AC"}',NULL,7.0,1800000007.0);
INSERT INTO "moves" VALUES('C6EP34WK',15,0,'{"type":"play","card":"9H"}','30337bf6ec0a529f592135b0e97a96ad',7.0,1800000007.0);
INSERT INTO "moves" VALUES('C6EP34WK',16,1,'{"type":"play","card":"TH"}','bd1e393a81f8d88779a59d9b47cad07a',7.0,1800000007.0);
INSERT INTO "moves" VALUES('C6EP34WK',17,2,'{"type":"play","card":"KH"}',NULL,8.0,1800000008.0);
INSERT INTO "moves" VALUES('C6EP34WK',18,2,'{"type":"play","card":"JH"}',NULL,9.0,1800000009.0);
INSERT INTO "moves" VALUES('C6EP34WK',19,3,'{"type":"play","card":"JK"}',NULL,10.0,1800000010.0);
INSERT INTO "moves" VALUES('C6EP34WK',20,0,'{"type":"play","card":"JD"}','30337bf6ec0a529f592135b0e97a96ad',10.0,1800000010.0);
INSERT INTO "moves" VALUES('C6EP34WK',21,1,'{"type":"play","card":"QH"}','bd1e393a81f8d88779a59d9b47cad07a',10.0,1800000010.0);
INSERT INTO "moves" VALUES('C6EP34WK',22,2,'{"type":"call","suit":"S","alone":false}',NULL,11.0,1800000011.0);
INSERT INTO "moves" VALUES('C6EP34WK',23,1,'{"type":"discard","card":"TD"}','bd1e393a81f8d88779a59d9b47cad07a',11.0,1800000011.0);
INSERT INTO "moves" VALUES('C6EP34WK',24,2,'{"type":"play","card":"9D"}',NULL,12.0,1800000012.0);
INSERT INTO "moves" VALUES('C6EP34WK',25,3,'{"type":"play","card":"9C"}',NULL,13.0,1800000013.0);
INSERT INTO "moves" VALUES('C6EP34WK',26,0,'{"type":"play","card":"TC"}','30337bf6ec0a529f592135b0e97a96ad',13.0,1800000013.0);
INSERT INTO "moves" VALUES('C6EP34WK',27,1,'{"type":"play","card":"QH"}','bd1e393a81f8d88779a59d9b47cad07a',13.0,1800000013.0);
INSERT INTO "moves" VALUES('C6EP34WK',28,2,'{"type":"play","card":"JD"}',NULL,14.0,1800000014.0);
INSERT INTO "moves" VALUES('C6EP34WK',29,3,'{"type":"play","card":"AC"}',NULL,15.0,1800000015.0);
INSERT INTO "moves" VALUES('C6EP34WK',30,0,'{"type":"play","card":"QC"}','30337bf6ec0a529f592135b0e97a96ad',15.0,1800000015.0);
INSERT INTO "moves" VALUES('C6EP34WK',31,1,'{"type":"play","card":"9S"}','bd1e393a81f8d88779a59d9b47cad07a',15.0,1800000015.0);
INSERT INTO "moves" VALUES('C6EP34WK',32,1,'{"type":"play","card":"KS"}','bd1e393a81f8d88779a59d9b47cad07a',15.0,1800000015.0);
INSERT INTO "moves" VALUES('C6EP34WK',33,2,'{"type":"play","card":"QD"}',NULL,16.0,1800000016.0);
INSERT INTO "moves" VALUES('C6EP34WK',34,3,'{"type":"play","card":"JS"}',NULL,17.0,1800000017.0);
INSERT INTO "moves" VALUES('C6EP34WK',35,0,'{"type":"play","card":"QS"}','30337bf6ec0a529f592135b0e97a96ad',17.0,1800000017.0);
INSERT INTO "moves" VALUES('C6EP34WK',36,3,'{"type":"play","card":"KH"}',NULL,18.0,1800000018.0);
INSERT INTO "moves" VALUES('C6EP34WK',37,0,'{"type":"play","card":"9H"}','30337bf6ec0a529f592135b0e97a96ad',18.0,1800000018.0);
INSERT INTO "moves" VALUES('C6EP34WK',38,1,'{"type":"play","card":"AS"}','bd1e393a81f8d88779a59d9b47cad07a',18.0,1800000018.0);
INSERT INTO "moves" VALUES('C6EP34WK',39,2,'{"type":"play","card":"KD"}',NULL,19.0,1800000019.0);
INSERT INTO "moves" VALUES('C6EP34WK',40,1,'{"type":"play","card":"JC"}','bd1e393a81f8d88779a59d9b47cad07a',19.0,1800000019.0);
INSERT INTO "moves" VALUES('C6EP34WK',41,2,'{"type":"play","card":"KC"}',NULL,20.0,1800000020.0);
INSERT INTO "moves" VALUES('C6EP34WK',42,3,'{"type":"play","card":"AH"}',NULL,21.0,1800000021.0);
INSERT INTO "moves" VALUES('C6EP34WK',43,0,'{"type":"play","card":"JH"}','30337bf6ec0a529f592135b0e97a96ad',21.0,1800000021.0);
INSERT INTO "moves" VALUES('C6EP34WK',45,0,'{"type":"call","suit":"D","alone":false}','30337bf6ec0a529f592135b0e97a96ad',0.0,1800000021.0);
INSERT INTO "moves" VALUES('C6EP34WK',46,3,'{"type":"discard","card":"9C"}',NULL,1.0,1800000022.0);
INSERT INTO "moves" VALUES('C6EP34WK',47,0,'{"type":"play","card":"9S"}','30337bf6ec0a529f592135b0e97a96ad',1.0,1800000022.0);
INSERT INTO "moves" VALUES('C6EP34WK',48,1,'{"type":"play","card":"JS"}','bd1e393a81f8d88779a59d9b47cad07a',1.0,1800000022.0);
INSERT INTO "moves" VALUES('C6EP34WK',49,2,'{"type":"play","card":"AS"}',NULL,2.0,1800000023.0);
INSERT INTO "moves" VALUES('C6EP34WK',50,3,'{"type":"play","card":"JC"}',NULL,3.0,1800000024.0);
INSERT INTO "moves" VALUES('C6EP34WK',51,2,'{"type":"play","card":"TC"}',NULL,4.0,1800000025.0);
INSERT INTO "moves" VALUES('C6EP34WK',52,3,'{"type":"play","card":"KC"}',NULL,5.0,1800000026.0);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	epoch BIGINT NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	active_at DOUBLE NOT NULL, 
	setup TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('C6EP34WK',2,'playing',1800000026.0,'{"host":"30337bf6ec0a529f592135b0e97a96ad","host_stood":false,"status":"playing","seats":[{"type":"person","player":"30337bf6ec0a529f592135b0e97a96ad","name":"Ada","dealt_in":true},{"type":"person","player":"bd1e393a81f8d88779a59d9b47cad07a","name":"Bo","dealt_in":true},{"type":"bot","name":"Juniper","level":null,"promised_to":null},{"type":"bot","name":"Alder","level":"easy","promised_to":null}],"rules":{"target":2,"stick_the_dealer":false,"must_hold_trump":false,"deck":24,"benny":true,"canadian_loner":false,"defend_alone":true,"loner_lead":"dealer","win_by_two":false,"hands":null,"minutes":null},"pace":"manual","level":"hard","grace":60.0,"turn_seconds":null,"locked":false,"hints":null,"match":2,"score":[0,0],"seen_turn":51,"played":5.0,"awake_at":1800000026.0}');
CREATE INDEX tables_by_status ON tables (status, active_at);
CREATE INDEX members_by_time ON members (player, joined_at);
CREATE INDEX members_by_table ON members (code);
COMMIT;
