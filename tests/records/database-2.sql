BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, number)
);
INSERT INTO "entries" VALUES('668d40ad3dbd2582',0,1.79818756165488767627e+09,'{"at":1798187561.6548877,"kind":"opened","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"standard","options":{"quests_per_turn":null,"artifacts_per_turn":1,"discards_per_turn":1,"cycle_draws":true,"reshuffle":true,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"seed":"88fd7c818f50bd3cc2ae31fdcd96f701b41a42048552908a862a1c50c89a9c79","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('668d40ad3dbd2582',1,1.79818756165502786634e+09,'{"at":1798187561.6550279,"kind":"joined","seat":0,"name":"Host","token_hash":"e4a2cc63ecf5f2c9fd98e71bd53a70304686134dd9c46517ba0fbc013631eb47","commitment":null}');
INSERT INTO "entries" VALUES('668d40ad3dbd2582',2,1.79818756167337632178e+09,'{"at":1798187561.6733763,"kind":"joined","seat":1,"name":"Guest","token_hash":"2b4dbae302ec4f6d17dbb0df10db83b346a29d145b135dbfe0205933d3304498","commitment":null}');
INSERT INTO "entries" VALUES('668d40ad3dbd2582',3,1.79818756168779444689e+09,'{"at":1798187561.6877944,"kind":"sealed","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"standard","options":{"quests_per_turn":null,"artifacts_per_turn":1,"discards_per_turn":1,"cycle_draws":true,"reshuffle":true,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('668d40ad3dbd2582',4,1.79818756168781042096e+09,'{"at":1798187561.6878104,"kind":"dealt"}');
INSERT INTO "entries" VALUES('668d40ad3dbd2582',5,1.79818756169496726986e+09,'{"at":1798187561.6949673,"kind":"closed"}');
INSERT INTO "entries" VALUES('87da1da454da525a',0,1.79818756170805692674e+09,'{"at":1798187561.708057,"kind":"opened","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"designer","options":{"quests_per_turn":null,"artifacts_per_turn":null,"discards_per_turn":null,"cycle_draws":false,"reshuffle":false,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"seed":"d29a39757f063786b35cffa9667cdbe74bf9e114d2ec4b3a3f222dae03e5547c","bot":"normal","timer_seconds":60.0,"hints":false}');
INSERT INTO "entries" VALUES('87da1da454da525a',1,1.79818756170814299582e+09,'{"at":1798187561.708143,"kind":"joined","seat":0,"name":"Host","token_hash":"789ca073a9a8a03eb79d844ddf1ab26080a1b62fbacc5845f4e4c25097cbbe3a","commitment":"2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"}');
INSERT INTO "entries" VALUES('87da1da454da525a',2,1.79818756171414375309e+09,'{"at":1798187561.7141438,"kind":"joined","seat":1,"name":"Guest","token_hash":"37c15c1e5300f4ea24da1a4b374411da6e3fb51e7411d818f402c7562397c433","commitment":null}');
INSERT INTO "entries" VALUES('87da1da454da525a',3,1.79818756172634172437e+09,'{"at":1798187561.7263417,"kind":"offered","seat":1,"code_hash":"ac05e106114ec3b230402ba9e3336297cd279eb69cd32b7efb73507eb89b1d28"}');
INSERT INTO "entries" VALUES('87da1da454da525a',4,1.79818756173710346223e+09,'{"at":1798187561.7371035,"kind":"claimed","seat":1,"token_hash":"27ef6b839a004c28611364fb56f0afc8f42da85f11ad98f1e211f3a0c5c0d8cd","commitment":null}');
INSERT INTO "entries" VALUES('87da1da454da525a',5,1.79818756174267816543e+09,'{"at":1798187561.7426782,"kind":"sealed","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"designer","options":{"quests_per_turn":null,"artifacts_per_turn":null,"discards_per_turn":null,"cycle_draws":false,"reshuffle":false,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('87da1da454da525a',6,1.79818756175267839428e+09,'{"at":1798187561.7526784,"kind":"revealed","seat":0,"value":"x"}');
INSERT INTO "entries" VALUES('87da1da454da525a',7,1.79818756175268483162e+09,'{"at":1798187561.7526848,"kind":"dealt"}');
INSERT INTO "entries" VALUES('87da1da454da525a',8,1.79818756177695226669e+09,'{"at":1798187561.7769523,"kind":"moved","seat":0,"move":"discard gold","by":"person"}');
INSERT INTO "entries" VALUES('87da1da454da525a',9,1.79818756179664635658e+09,'{"at":1798187561.7966464,"kind":"moved","seat":0,"move":"undo","by":"person"}');
INSERT INTO "entries" VALUES('87da1da454da525a',10,1.79818756180464386939e+09,'{"at":1798187561.8046439,"kind":"said","seat":1,"text":"Good luck"}');
INSERT INTO "entries" VALUES('87da1da454da525a',11,1.79818756181458258621e+09,'{"at":1798187561.8145826,"kind":"muted","seat":1}');
INSERT INTO "entries" VALUES('87da1da454da525a',12,1.79818756182837939262e+09,'{"at":1798187561.8283794,"kind":"unmuted","seat":1}');
INSERT INTO "entries" VALUES('87da1da454da525a',13,1.79818756183555412291e+09,'{"at":1798187561.8355541,"kind":"paused"}');
INSERT INTO "entries" VALUES('87da1da454da525a',14,1.79818756184171772002e+09,'{"at":1798187561.8417177,"kind":"resumed"}');
INSERT INTO "entries" VALUES('87da1da454da525a',15,1.79818756184819960597e+09,'{"at":1798187561.8481996,"kind":"timer","seconds":0.02}');
INSERT INTO "entries" VALUES('87da1da454da525a',16,1.79818756187036657336e+09,'{"at":1798187561.8703666,"kind":"moved","seat":0,"move":"end","by":"timeout"}');
INSERT INTO "entries" VALUES('87da1da454da525a',17,1.79818756189060807229e+09,'{"at":1798187561.890608,"kind":"moved","seat":1,"move":"end","by":"timeout"}');
INSERT INTO "entries" VALUES('87da1da454da525a',18,1.79818756191109204289e+09,'{"at":1798187561.911092,"kind":"moved","seat":0,"move":"end","by":"timeout"}');
INSERT INTO "entries" VALUES('87da1da454da525a',19,1.79818756191111087799e+09,'{"at":1798187561.9111109,"kind":"away","seat":0}');
INSERT INTO "entries" VALUES('87da1da454da525a',20,1.79818756193218779564e+09,'{"at":1798187561.9321878,"kind":"moved","seat":1,"move":"end","by":"timeout"}');
INSERT INTO "entries" VALUES('87da1da454da525a',21,1.79818756193220567708e+09,'{"at":1798187561.9322057,"kind":"away","seat":1}');
INSERT INTO "entries" VALUES('87da1da454da525a',22,1.79818756270602488523e+09,'{"at":1798187562.706025,"kind":"moved","seat":0,"move":"recruit captain","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',23,1.79818756271054339406e+09,'{"at":1798187562.7105434,"kind":"moved","seat":0,"move":"quest goblin-market","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',24,1.7981875627148389816e+09,'{"at":1798187562.714839,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',25,1.79818756272273135186e+09,'{"at":1798187562.7227314,"kind":"moved","seat":1,"move":"recruit shadow-thief","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',26,1.79818756272668576244e+09,'{"at":1798187562.7266858,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',27,1.79818756273093986516e+09,'{"at":1798187562.7309399,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',28,1.7981875627350833416e+09,'{"at":1798187562.7350833,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',29,1.79818756273916649816e+09,'{"at":1798187562.7391665,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',30,1.79818756274243879314e+09,'{"at":1798187562.7424388,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',31,1.79818756274644446372e+09,'{"at":1798187562.7464445,"kind":"moved","seat":0,"move":"recruit rogue","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',32,1.79818756274889373779e+09,'{"at":1798187562.7488937,"kind":"moved","seat":0,"move":"quest troll-hunt","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',33,1.79818756275622844689e+09,'{"at":1798187562.7562284,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',34,1.79818756275965261452e+09,'{"at":1798187562.7596526,"kind":"moved","seat":1,"move":"recruit shadow-thief","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',35,1.79818756276306319233e+09,'{"at":1798187562.7630632,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',36,1.79818756276864457127e+09,'{"at":1798187562.7686446,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',37,1.79818756277183127399e+09,'{"at":1798187562.7718313,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',38,1.79818756277550506595e+09,'{"at":1798187562.775505,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',39,1.79818756277916216848e+09,'{"at":1798187562.7791622,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',40,1.79818756278185129171e+09,'{"at":1798187562.7818513,"kind":"moved","seat":0,"move":"recruit shadow-thief","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',41,1.79818756278476214413e+09,'{"at":1798187562.7847621,"kind":"moved","seat":0,"move":"quest bandit-raid","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',42,1.79818756279488492014e+09,'{"at":1798187562.794885,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',43,1.79818756279875016212e+09,'{"at":1798187562.7987502,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',44,1.79818756280312681198e+09,'{"at":1798187562.8031268,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',45,1.79818756281060218808e+09,'{"at":1798187562.8106022,"kind":"moved","seat":1,"move":"recruit healer","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',46,1.79818756281721568108e+09,'{"at":1798187562.8172157,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',47,1.7981875628225250244e+09,'{"at":1798187562.822525,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',48,1.79818756283063292504e+09,'{"at":1798187562.830633,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',49,1.79818756283522462845e+09,'{"at":1798187562.8352246,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',50,1.79818756283929657938e+09,'{"at":1798187562.8392966,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',51,1.79818756284308624271e+09,'{"at":1798187562.8430862,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',52,1.79818756284577798841e+09,'{"at":1798187562.845778,"kind":"moved","seat":1,"move":"recruit rogue","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',53,1798187562.8482,'{"at":1798187562.8482,"kind":"moved","seat":1,"move":"quest starfall","by":"bot"}');
INSERT INTO "entries" VALUES('87da1da454da525a',54,1.79818756285240936281e+09,'{"at":1798187562.8524094,"kind":"moved","seat":1,"move":"quest storm-fortress","by":"bot"}');
INSERT INTO "entries" VALUES('d77e5e6c77f40ada',0,1.79818756287790179259e+09,'{"at":1798187562.8779018,"kind":"opened","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"designer","options":{"quests_per_turn":null,"artifacts_per_turn":null,"discards_per_turn":null,"cycle_draws":false,"reshuffle":false,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"seed":"6a6c7cb0c1a9548afa6264806f37a06de94dcaa316be7679da22ade4348e3536","bot":"normal","timer_seconds":0.02,"hints":false}');
INSERT INTO "entries" VALUES('d77e5e6c77f40ada',1,1.79818756287797880174e+09,'{"at":1798187562.8779788,"kind":"joined","seat":0,"name":"Host","token_hash":"e5bb951481015cdc6c3603cdb866f0d75334596eda5895cc2d5916f5e04c6313","commitment":null}');
INSERT INTO "entries" VALUES('87da1da454da525a',55,1.79818756288057947159e+09,'{"at":1798187562.8805795,"kind":"rematched","table":"d77e5e6c77f40ada"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',0,1.79818756297423386573e+09,'{"at":1798187562.9742339,"kind":"opened","setup":{"game":"for-a-crown","rules_version":1,"seats":2,"preset":"standard","options":{},"pack":"standard-1","setup":["lion","stag"]},"seed":"148fc7385a259a5bb18e5c42ab2dda351009dcda4a4b9ac68f4f6e5e1662f3c1","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',1,1.79818756297435641293e+09,'{"at":1798187562.9743564,"kind":"joined","seat":0,"name":"Host","token_hash":"f43055f9b4265518fe479b19dfb1c2a47656cc1fc4a09bc5e453ccb1e3b11f48","commitment":null}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',2,1.79818756297966814042e+09,'{"at":1798187562.9796681,"kind":"joined","seat":1,"name":"Guest","token_hash":"50d60cb2e233e7fe2330c5cd3c3ddbfdc631e3f31d6f6151a53189b2e4eb884e","commitment":null}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',3,1.79818756298693394665e+09,'{"at":1798187562.986934,"kind":"chose","seat":0,"choice":"fox"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',4,1.79818756299261212341e+09,'{"at":1798187562.9926121,"kind":"sealed","setup":{"game":"for-a-crown","rules_version":1,"seats":2,"preset":"standard","options":{},"pack":"standard-1","setup":["fox","lion"]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',5,1.79818756299262547497e+09,'{"at":1798187562.9926255,"kind":"dealt"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',6,1.79818756301453614235e+09,'{"at":1798187563.0145361,"kind":"moved","seat":0,"move":"recruit blind 3","by":"person"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',7,1.79818756302984213832e+09,'{"at":1798187563.0298421,"kind":"moved","seat":0,"move":"pay 5 rubies","by":"person"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',8,1.79818756304342436793e+09,'{"at":1798187563.0434244,"kind":"moved","seat":1,"move":"recruit blind 3","by":"person"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',9,1.79818756305839514732e+09,'{"at":1798187563.0583951,"kind":"moved","seat":1,"move":"pay 5 rubies","by":"person"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',10,1.79818756307389283183e+09,'{"at":1798187563.0738928,"kind":"moved","seat":0,"move":"recruit blind 3","by":"person"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',11,1.79818756309256601332e+09,'{"at":1798187563.092566,"kind":"moved","seat":0,"move":"pay 5 rubies","by":"person"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',12,1.79818756311494827269e+09,'{"at":1798187563.1149483,"kind":"moved","seat":1,"move":"recruit blind 3","by":"person"}');
INSERT INTO "entries" VALUES('6c4cbd4d4751efa9',13,1.79818756315492153164e+09,'{"at":1798187563.1549215,"kind":"moved","seat":1,"move":"pay 5 rubies","by":"person"}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',0,1.79818756319419598577e+09,'{"at":1798187563.194196,"kind":"opened","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"standard","options":{"quests_per_turn":null,"artifacts_per_turn":1,"discards_per_turn":1,"cycle_draws":true,"reshuffle":true,"underdog":true,"mulligan":false,"first_player":null},"pack":"standard-1","setup":[null,null]},"seed":"cc5d24c5ad42bcf9739ec76baf191093bbccfcf7bdb0b753ddfa0b049a055877","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',1,1.798187563194334507e+09,'{"at":1798187563.1943345,"kind":"joined","seat":0,"name":"Host","token_hash":"5f9a964c0b85f2324fb54448acc5cda28108d3b99574140b55375e79123b6b63","commitment":null}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',2,1.79818756320419692994e+09,'{"at":1798187563.204197,"kind":"joined","seat":1,"name":"Guest","token_hash":"115100925531f43930fe3cfa1a1a52a6fae9126dbf8eb9b6c9c2922cc2f63034","commitment":null}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',3,1.79818756323767185213e+09,'{"at":1798187563.2376719,"kind":"sealed","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"standard","options":{"quests_per_turn":null,"artifacts_per_turn":1,"discards_per_turn":1,"cycle_draws":true,"reshuffle":true,"underdog":true,"mulligan":false,"first_player":null},"pack":"standard-1","setup":[null,null]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',4,1.79818756323769092563e+09,'{"at":1798187563.237691,"kind":"dealt"}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',5,1.79818756328013586998e+09,'{"at":1798187563.2801359,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',6,1.7981875633150167465e+09,'{"at":1798187563.3150167,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',7,1.79818756335260939598e+09,'{"at":1798187563.3526094,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',8,1.79818756338045954699e+09,'{"at":1798187563.3804595,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',9,1.79818756341415762894e+09,'{"at":1798187563.4141576,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',10,1.79818756344874715802e+09,'{"at":1798187563.4487472,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',11,1.79818756348015236857e+09,'{"at":1798187563.4801524,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fb0989819b0cd5c8',12,1.79818756352127623559e+09,'{"at":1798187563.5212762,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',0,1.79818756373864626881e+09,'{"at":1798187563.7386463,"kind":"opened","setup":{"game":"old-kings-crown","rules_version":1,"seats":2,"preset":"standard","options":{"hero_health":0,"monster_health":0,"guardian_health":0,"king_health":0},"pack":"standard-1","setup":["knight","archer"]},"seed":"05197cf2c083174283931435a358e0c282fef9d624fc4e2ec4fefe53d211ec08","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',1,1.79818756373874092105e+09,'{"at":1798187563.738741,"kind":"joined","seat":0,"name":"Host","token_hash":"92c879a880db210cfb258a02800329d77fb8356e6068ecca7c34e5a0ed8bee3d","commitment":null}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',2,1.79818756375553774834e+09,'{"at":1798187563.7555377,"kind":"joined","seat":1,"name":"Guest","token_hash":"a2120a7eb23d2ac89b9f11652463762100c72de2e89bb96f19124e167a971ef4","commitment":null}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',3,1.7981875637712237835e+09,'{"at":1798187563.7712238,"kind":"chose","seat":0,"choice":"scout"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',4,1.79818756378445935252e+09,'{"at":1798187563.7844594,"kind":"sealed","setup":{"game":"old-kings-crown","rules_version":1,"seats":2,"preset":"standard","options":{"hero_health":0,"monster_health":0,"guardian_health":0,"king_health":0},"pack":"standard-1","setup":["scout","knight"]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',5,1.79818756378447484967e+09,'{"at":1798187563.7844748,"kind":"dealt"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',6,1.79818756382189774518e+09,'{"at":1798187563.8218977,"kind":"moved","seat":0,"move":"throw","by":"person"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',7,1.7981875638615038395e+09,'{"at":1798187563.8615038,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',8,1.79818756388622403141e+09,'{"at":1798187563.886224,"kind":"moved","seat":1,"move":"throw","by":"person"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',9,1.7981875639125161171e+09,'{"at":1798187563.912516,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',10,1798187563.93488,'{"at":1798187563.93488,"kind":"moved","seat":0,"move":"throw","by":"person"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',11,1.79818756395118904117e+09,'{"at":1798187563.951189,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',12,1.79818756397092461589e+09,'{"at":1798187563.9709246,"kind":"moved","seat":1,"move":"throw","by":"person"}');
INSERT INTO "entries" VALUES('4f607de1d4af667e',13,1798187563.98746,'{"at":1798187563.98746,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',0,1798187564.08477,'{"at":1798187564.08477,"kind":"opened","setup":{"game":"thrones","rules_version":1,"seats":2,"preset":"casual","options":{"claim_from_reserve":true,"attacker_keeps_discards":true,"winning_needs_strength":false,"uniques_block_everyone":true,"stealth_for_each":false,"deadly_kills_defenders":false,"intimidate_bars_defenders":true,"only_participants_stand":true,"house_keywords":true,"stalwart_from_deck":true,"joust_only_alone":false,"melee_needs_two":true,"prized_plots_and_events":false,"neutral_penalty":false,"plots_in_chosen_order":false,"actions_after_takeover":false,"commander_takes_power":false,"mulligan":false,"allow_unimplemented":false},"pack":"starter-1","setup":["stark","lannister"]},"seed":"a1eccbf2dbdea2f851350e34e4d3531e74482f204c13f7851bdf29945c4a16ea","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',1,1.79818756408490324017e+09,'{"at":1798187564.0849032,"kind":"joined","seat":0,"name":"Host","token_hash":"ef46d3708679015ec307bdf4cbecce844a377c7a51b6bac534374fa2c5e364a2","commitment":null}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',2,1.79818756409205508231e+09,'{"at":1798187564.092055,"kind":"joined","seat":1,"name":"Guest","token_hash":"2801fedc98d4efb8a255edea8174f1b2c5cb2fb2105a5c397af925b946fcf548","commitment":null}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',3,1.7981875641208496094e+09,'{"at":1798187564.1208496,"kind":"chose","seat":0,"choice":"neutral"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',4,1.79818756412959694862e+09,'{"at":1798187564.129597,"kind":"sealed","setup":{"game":"thrones","rules_version":1,"seats":2,"preset":"casual","options":{"claim_from_reserve":true,"attacker_keeps_discards":true,"winning_needs_strength":false,"uniques_block_everyone":true,"stealth_for_each":false,"deadly_kills_defenders":false,"intimidate_bars_defenders":true,"only_participants_stand":true,"house_keywords":true,"stalwart_from_deck":true,"joust_only_alone":false,"melee_needs_two":true,"prized_plots_and_events":false,"neutral_penalty":false,"plots_in_chosen_order":false,"actions_after_takeover":false,"commander_takes_power":false,"mulligan":false,"allow_unimplemented":false},"pack":"starter-1","setup":["neutral","stark"]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',5,1.79818756412961554529e+09,'{"at":1798187564.1296155,"kind":"dealt"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',6,1798187564.15695,'{"at":1798187564.15695,"kind":"moved","seat":0,"move":"done","by":"person"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',7,1.79818756418296670914e+09,'{"at":1798187564.1829667,"kind":"moved","seat":1,"move":"done","by":"person"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',8,1.79818756420686650275e+09,'{"at":1798187564.2068665,"kind":"moved","seat":0,"move":"plot moonless-night","by":"person"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',9,1798187564.2237,'{"at":1798187564.2237,"kind":"moved","seat":1,"move":"plot the-grey-plague","by":"person"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',10,1.79818756424672126763e+09,'{"at":1798187564.2467213,"kind":"moved","seat":0,"move":"seat 1","by":"person"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',11,1.79818756426475095749e+09,'{"at":1798187564.264751,"kind":"moved","seat":1,"move":"done","by":"person"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',12,1.79818756428568530085e+09,'{"at":1798187564.2856853,"kind":"moved","seat":0,"move":"done","by":"person"}');
INSERT INTO "entries" VALUES('2b13192190d2e6eb',13,1.79818756430292201039e+09,'{"at":1798187564.302922,"kind":"moved","seat":1,"move":"done","by":"person"}');
CREATE TABLE feedback (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, seat)
);
INSERT INTO "feedback" VALUES('87da1da454da525a',0,1.79818756286995482442e+09,'{"fun":4,"balanced":null,"would_replay":null,"broken":["Gold"],"change":"More Gold","at":1798187562.8699548,"table":"87da1da454da525a","seat":0,"game":"call-of-the-cards","rules_version":1,"preset":"designer","options":{"quests_per_turn":null,"artifacts_per_turn":null,"discards_per_turn":null,"cycle_draws":false,"reshuffle":false,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","seats":2,"bots":0,"length":26,"length_unit":"turns","ending":"victory-points","won":false,"scores":[4,5]}');
CREATE TABLE leases (
	table_id VARCHAR(32) NOT NULL, 
	node VARCHAR(32) NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (table_id)
);
COMMIT;
