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
INSERT INTO "entries" VALUES('44cdbf2ba2b34227',0,1.79817504043539595605e+09,'{"at":1798175040.435396,"kind":"opened","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"standard","options":{"quests_per_turn":null,"artifacts_per_turn":1,"discards_per_turn":1,"cycle_draws":true,"reshuffle":true,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"seed":"b9fca8a4d3f01d4eeb5e1065299fbc9bbd58ddc3db46f55be46787baff3fc32d","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('44cdbf2ba2b34227',1,1.79817504043554782862e+09,'{"at":1798175040.4355478,"kind":"joined","seat":0,"name":"Host","token_hash":"a107a269e50af96282a68266ac8b7586b960b301c01285c4439008517a6cef41","commitment":null}');
INSERT INTO "entries" VALUES('44cdbf2ba2b34227',2,1798175040.46369,'{"at":1798175040.46369,"kind":"joined","seat":1,"name":"Guest","token_hash":"d45f92a9a0f79abc9e8ac0ddf9b80c19cfdfd8997e156210e8aaea95cfa3f529","commitment":null}');
INSERT INTO "entries" VALUES('44cdbf2ba2b34227',3,1.79817504047610282895e+09,'{"at":1798175040.4761028,"kind":"sealed","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"standard","options":{"quests_per_turn":null,"artifacts_per_turn":1,"discards_per_turn":1,"cycle_draws":true,"reshuffle":true,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('44cdbf2ba2b34227',4,1.79817504047612524028e+09,'{"at":1798175040.4761252,"kind":"dealt"}');
INSERT INTO "entries" VALUES('44cdbf2ba2b34227',5,1.7981750405044424533e+09,'{"at":1798175040.5044425,"kind":"closed"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',0,1.79817504052746725078e+09,'{"at":1798175040.5274673,"kind":"opened","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"designer","options":{"quests_per_turn":null,"artifacts_per_turn":null,"discards_per_turn":null,"cycle_draws":false,"reshuffle":false,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"seed":"427d2051f0fd94c42f10d315476b9bf72f8f61a5881e1bb4a696d628b81da30c","bot":"normal","timer_seconds":60.0,"hints":false}');
INSERT INTO "entries" VALUES('a357ad3589b84030',1,1.79817504052769589427e+09,'{"at":1798175040.527696,"kind":"joined","seat":0,"name":"Host","token_hash":"7046f5b0491a8ae4dee59fd2f48ae23c2d2664596b578c7e13656c8a33aaeeb9","commitment":"2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',2,1798175040.5406,'{"at":1798175040.5406,"kind":"joined","seat":1,"name":"Guest","token_hash":"23dfadee80d7609ad55a0886c54c6af1386eb07c90a981f4af7401703dd05634","commitment":null}');
INSERT INTO "entries" VALUES('a357ad3589b84030',3,1.79817504055782985687e+09,'{"at":1798175040.5578299,"kind":"offered","seat":1,"code_hash":"6f0aa5942706a14d4dd9c7f421d5136038da755a453453cd1de5b681958b5d95"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',4,1.79817504057223582266e+09,'{"at":1798175040.5722358,"kind":"claimed","seat":1,"token_hash":"771f09ddc922961ae5adb7b6ca6ffd7b938d1ca1f5ef1e8121b84cdb013ac5a4","commitment":null}');
INSERT INTO "entries" VALUES('a357ad3589b84030',5,1.79817504058465528491e+09,'{"at":1798175040.5846553,"kind":"sealed","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"designer","options":{"quests_per_turn":null,"artifacts_per_turn":null,"discards_per_turn":null,"cycle_draws":false,"reshuffle":false,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('a357ad3589b84030',6,1.79817504059422111515e+09,'{"at":1798175040.594221,"kind":"revealed","seat":0,"value":"x"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',7,1.79817504059422850603e+09,'{"at":1798175040.5942285,"kind":"dealt"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',8,1.79817504061690735814e+09,'{"at":1798175040.6169074,"kind":"moved","seat":0,"move":"discard gold","by":"person"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',9,1.7981750406298825741e+09,'{"at":1798175040.6298826,"kind":"moved","seat":0,"move":"undo","by":"person"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',10,1.79817504063697075839e+09,'{"at":1798175040.6369708,"kind":"said","seat":1,"text":"Good luck"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',11,1.79817504064335513111e+09,'{"at":1798175040.6433551,"kind":"muted","seat":1}');
INSERT INTO "entries" VALUES('a357ad3589b84030',12,1.79817504065424847606e+09,'{"at":1798175040.6542485,"kind":"unmuted","seat":1}');
INSERT INTO "entries" VALUES('a357ad3589b84030',13,1.79817504066151189799e+09,'{"at":1798175040.661512,"kind":"paused"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',14,1.79817504066622447971e+09,'{"at":1798175040.6662245,"kind":"resumed"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',15,1.79817504067507791514e+09,'{"at":1798175040.675078,"kind":"timer","seconds":0.02}');
INSERT INTO "entries" VALUES('a357ad3589b84030',16,1.79817504069559311861e+09,'{"at":1798175040.695593,"kind":"moved","seat":0,"move":"end","by":"timeout"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',17,1.79817504071870446205e+09,'{"at":1798175040.7187045,"kind":"moved","seat":1,"move":"end","by":"timeout"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',18,1.79817504073926019668e+09,'{"at":1798175040.7392602,"kind":"moved","seat":0,"move":"end","by":"timeout"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',19,1.79817504073928475377e+09,'{"at":1798175040.7392848,"kind":"away","seat":0}');
INSERT INTO "entries" VALUES('a357ad3589b84030',20,1.7981750407602071762e+09,'{"at":1798175040.7602072,"kind":"moved","seat":1,"move":"end","by":"timeout"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',21,1.79817504076022958753e+09,'{"at":1798175040.7602296,"kind":"away","seat":1}');
INSERT INTO "entries" VALUES('a357ad3589b84030',22,1.79817504294845128057e+09,'{"at":1798175042.9484513,"kind":"moved","seat":0,"move":"recruit captain","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',23,1.79817504296131563186e+09,'{"at":1798175042.9613156,"kind":"moved","seat":0,"move":"quest goblin-market","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',24,1.79817504296801900865e+09,'{"at":1798175042.968019,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',25,1.79817504298636364934e+09,'{"at":1798175042.9863636,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',26,1.79817504299286317825e+09,'{"at":1798175042.9928632,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',27,1.79817504300086641313e+09,'{"at":1798175043.0008664,"kind":"moved","seat":1,"move":"recruit shadow-thief","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',28,1.79817504300664258e+09,'{"at":1798175043.0066426,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',29,1.79817504301298165328e+09,'{"at":1798175043.0129817,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',30,1.79817504302460670463e+09,'{"at":1798175043.0246067,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',31,1.79817504303297853469e+09,'{"at":1798175043.0329785,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',32,1.79817504304094123845e+09,'{"at":1798175043.0409412,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',33,1.79817504304874849316e+09,'{"at":1798175043.0487485,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',34,1.7981750430585737229e+09,'{"at":1798175043.0585737,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',35,1.79817504307285904886e+09,'{"at":1798175043.072859,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',36,1.79817504308069419857e+09,'{"at":1798175043.0806942,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',37,1.79817504309268307687e+09,'{"at":1798175043.092683,"kind":"moved","seat":0,"move":"recruit shadow-thief","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',38,1.79817504310087561609e+09,'{"at":1798175043.1008756,"kind":"moved","seat":0,"move":"quest troll-hunt","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',39,1.79817504310765886301e+09,'{"at":1798175043.1076589,"kind":"moved","seat":0,"move":"quest scout-ruins","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',40,1.79817504311281967164e+09,'{"at":1798175043.1128197,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',41,1.79817504312077307707e+09,'{"at":1798175043.120773,"kind":"moved","seat":1,"move":"recruit captain","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',42,1.7981750431281888485e+09,'{"at":1798175043.1281888,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',43,1.79817504313267660142e+09,'{"at":1798175043.1326766,"kind":"moved","seat":0,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',44,1798175043.14067,'{"at":1798175043.14067,"kind":"moved","seat":1,"move":"end","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',45,1.79817504314449048041e+09,'{"at":1798175043.1444905,"kind":"moved","seat":0,"move":"recruit rogue","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',46,1.79817504314862799648e+09,'{"at":1798175043.148628,"kind":"moved","seat":0,"move":"quest courier","by":"bot"}');
INSERT INTO "entries" VALUES('a357ad3589b84030',47,1.79817504315242266657e+09,'{"at":1798175043.1524227,"kind":"moved","seat":0,"move":"quest village","by":"bot"}');
INSERT INTO "entries" VALUES('712fa533b6eaa684',0,1.79817504318012952799e+09,'{"at":1798175043.1801295,"kind":"opened","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"designer","options":{"quests_per_turn":null,"artifacts_per_turn":null,"discards_per_turn":null,"cycle_draws":false,"reshuffle":false,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","setup":[null,null]},"seed":"b705ab68442a619f68856c9e5126a98e60a4dab55c4bb7b082b6a01a060fd435","bot":"normal","timer_seconds":0.02,"hints":false}');
INSERT INTO "entries" VALUES('712fa533b6eaa684',1,1.79817504318023133275e+09,'{"at":1798175043.1802313,"kind":"joined","seat":0,"name":"Host","token_hash":"07b02235acdbd1b07506a9a394359fca00416af9376ed81f2019280cc2fff716","commitment":null}');
INSERT INTO "entries" VALUES('a357ad3589b84030',48,1.79817504318374943731e+09,'{"at":1798175043.1837494,"kind":"rematched","table":"712fa533b6eaa684"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',0,1.79817504324756932253e+09,'{"at":1798175043.2475693,"kind":"opened","setup":{"game":"for-a-crown","rules_version":1,"seats":2,"preset":"standard","options":{},"pack":"standard-1","setup":["lion","stag"]},"seed":"4af9da2e9f959b605808de33035b3fee586c3241bfcd43adf1144dc228eddf55","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',1,1.7981750432477502823e+09,'{"at":1798175043.2477503,"kind":"joined","seat":0,"name":"Host","token_hash":"3056c15fd93df636d1a7ba2fc19a2d707f409c6b80214846ee691b1ccc1f47a9","commitment":null}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',2,1.79817504325887894634e+09,'{"at":1798175043.258879,"kind":"joined","seat":1,"name":"Guest","token_hash":"41c81a0eaca4893dce5603bc7345423e397f26164096fee9fc589ff0a383a8a4","commitment":null}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',3,1.79817504328154230113e+09,'{"at":1798175043.2815423,"kind":"chose","seat":0,"choice":"fox"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',4,1.79817504329694318769e+09,'{"at":1798175043.2969432,"kind":"sealed","setup":{"game":"for-a-crown","rules_version":1,"seats":2,"preset":"standard","options":{},"pack":"standard-1","setup":["fox","lion"]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',5,1.79817504329696369168e+09,'{"at":1798175043.2969637,"kind":"dealt"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',6,1.79817504332540702822e+09,'{"at":1798175043.325407,"kind":"moved","seat":1,"move":"recruit blind 3","by":"person"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',7,1.79817504334854030606e+09,'{"at":1798175043.3485403,"kind":"moved","seat":1,"move":"pay 5 rubies","by":"person"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',8,1.79817504337087440491e+09,'{"at":1798175043.3708744,"kind":"moved","seat":0,"move":"recruit blind 3","by":"person"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',9,1.79817504340478372571e+09,'{"at":1798175043.4047837,"kind":"moved","seat":0,"move":"pay 5 rubies","by":"person"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',10,1.79817504343785977368e+09,'{"at":1798175043.4378598,"kind":"moved","seat":1,"move":"recruit blind 3","by":"person"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',11,1.7981750434785110951e+09,'{"at":1798175043.478511,"kind":"moved","seat":1,"move":"pay 5 rubies","by":"person"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',12,1.79817504351190447808e+09,'{"at":1798175043.5119045,"kind":"moved","seat":0,"move":"recruit blind 3","by":"person"}');
INSERT INTO "entries" VALUES('c7aa9a3afcd7d2ec',13,1.79817504354275655743e+09,'{"at":1798175043.5427566,"kind":"moved","seat":0,"move":"pay 5 rubies","by":"person"}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',0,1.79817504356422471997e+09,'{"at":1798175043.5642247,"kind":"opened","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"standard","options":{"quests_per_turn":null,"artifacts_per_turn":1,"discards_per_turn":1,"cycle_draws":true,"reshuffle":true,"underdog":true,"mulligan":false,"first_player":null},"pack":"standard-1","setup":[null,null]},"seed":"2ba1d1f9781361513d6dcca380eeb2c7172c25c0722cb176df9fddcd2c89c601","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',1,1.79817504356433558463e+09,'{"at":1798175043.5643356,"kind":"joined","seat":0,"name":"Host","token_hash":"66b6d8688e897ef5f07c819cb15b3134e854b76f09a2c615e7156dba3ab2a391","commitment":null}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',2,1.79817504358477950093e+09,'{"at":1798175043.5847795,"kind":"joined","seat":1,"name":"Guest","token_hash":"9902c0128c54ad056958d78b37c7daa6f0efdb0791a07b44fa88cb75eaa07345","commitment":null}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',3,1.79817504360309338576e+09,'{"at":1798175043.6030934,"kind":"sealed","setup":{"game":"call-of-the-cards","rules_version":1,"seats":2,"preset":"standard","options":{"quests_per_turn":null,"artifacts_per_turn":1,"discards_per_turn":1,"cycle_draws":true,"reshuffle":true,"underdog":true,"mulligan":false,"first_player":null},"pack":"standard-1","setup":[null,null]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',4,1.79817504360311269757e+09,'{"at":1798175043.6031127,"kind":"dealt"}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',5,1.7981750436447284222e+09,'{"at":1798175043.6447284,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',6,1.79817504368011546128e+09,'{"at":1798175043.6801155,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',7,1.79817504371137452121e+09,'{"at":1798175043.7113745,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',8,1.79817504375682473186e+09,'{"at":1798175043.7568247,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',9,1.79817504379695963854e+09,'{"at":1798175043.7969596,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',10,1.79817504383896780012e+09,'{"at":1798175043.8389678,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',11,1.79817504387662935251e+09,'{"at":1798175043.8766294,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('fca9eb453c6c741b',12,1.79817504393264794354e+09,'{"at":1798175043.932648,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',0,1.79817504443045353889e+09,'{"at":1798175044.4304535,"kind":"opened","setup":{"game":"old-kings-crown","rules_version":1,"seats":2,"preset":"standard","options":{"hero_health":0,"monster_health":0,"guardian_health":0,"king_health":0},"pack":"standard-1","setup":["knight","archer"]},"seed":"c9af04ab37cd1ee217dc9eae60a8e51eb850c4cde7038ca2a3fe1a028ea9b82c","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',1,1.79817504443064594271e+09,'{"at":1798175044.430646,"kind":"joined","seat":0,"name":"Host","token_hash":"87fd26ae59bb1e4a3788465943b2a54d0d43bd50a1b2df3182ca1a0854f6d434","commitment":null}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',2,1.79817504445550441737e+09,'{"at":1798175044.4555044,"kind":"joined","seat":1,"name":"Guest","token_hash":"48ced6c3b396f5090b03ab747dd0b2296c4f1dd7dd803d402c136241a8e585e4","commitment":null}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',3,1.79817504448898577689e+09,'{"at":1798175044.4889858,"kind":"chose","seat":0,"choice":"scout"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',4,1.79817504450708580019e+09,'{"at":1798175044.5070858,"kind":"sealed","setup":{"game":"old-kings-crown","rules_version":1,"seats":2,"preset":"standard","options":{"hero_health":0,"monster_health":0,"guardian_health":0,"king_health":0},"pack":"standard-1","setup":["scout","knight"]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',5,1.79817504450710368151e+09,'{"at":1798175044.5071037,"kind":"dealt"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',6,1.79817504456120038029e+09,'{"at":1798175044.5612004,"kind":"moved","seat":1,"move":"throw","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',7,1.79817504460447335243e+09,'{"at":1798175044.6044734,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',8,1.79817504465644383429e+09,'{"at":1798175044.6564438,"kind":"moved","seat":0,"move":"throw","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',9,1.79817504469487738608e+09,'{"at":1798175044.6948774,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',10,1.79817504475176429749e+09,'{"at":1798175044.7517643,"kind":"moved","seat":1,"move":"throw","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',11,1.7981750447898356914e+09,'{"at":1798175044.7898357,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',12,1.79817504483636188511e+09,'{"at":1798175044.836362,"kind":"moved","seat":0,"move":"throw","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',13,1.79817504488059210776e+09,'{"at":1798175044.880592,"kind":"moved","seat":0,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',14,1.79817504492439270017e+09,'{"at":1798175044.9243927,"kind":"moved","seat":1,"move":"throw","by":"person"}');
INSERT INTO "entries" VALUES('787e7dc0af1bd923',15,1.79817504496842598912e+09,'{"at":1798175044.968426,"kind":"moved","seat":1,"move":"end","by":"person"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',0,1.79817504510893344873e+09,'{"at":1798175045.1089334,"kind":"opened","setup":{"game":"thrones","rules_version":1,"seats":2,"preset":"casual","options":{"claim_from_reserve":true,"attacker_keeps_discards":true,"winning_needs_strength":false,"uniques_block_everyone":true,"stealth_for_each":false,"deadly_kills_defenders":false,"intimidate_bars_defenders":true,"only_participants_stand":true,"house_keywords":true,"stalwart_from_deck":true,"joust_only_alone":false,"melee_needs_two":true,"prized_plots_and_events":false,"neutral_penalty":false,"plots_in_chosen_order":false,"actions_after_takeover":false,"commander_takes_power":false,"mulligan":false,"allow_unimplemented":false},"pack":"starter-1","setup":["stark","lannister"]},"seed":"e9a06be595bc82baad09492a2668f58bf6ea59af4a0e82c3dac7b8299708f4ad","bot":"normal","timer_seconds":null,"hints":false}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',1,1.79817504510922312739e+09,'{"at":1798175045.1092231,"kind":"joined","seat":0,"name":"Host","token_hash":"37ae5329849069c3d9705c32224d7903e2c58bf6059dcbbe79b36df2a3438211","commitment":null}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',2,1.79817504512777113917e+09,'{"at":1798175045.1277711,"kind":"joined","seat":1,"name":"Guest","token_hash":"c3390578632705b6ca2fb51e648d5dcb3744870abc0e237bc284ac7b4ea5049e","commitment":null}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',3,1.79817504518924927716e+09,'{"at":1798175045.1892493,"kind":"chose","seat":0,"choice":"neutral"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',4,1.79817504520970129961e+09,'{"at":1798175045.2097013,"kind":"sealed","setup":{"game":"thrones","rules_version":1,"seats":2,"preset":"casual","options":{"claim_from_reserve":true,"attacker_keeps_discards":true,"winning_needs_strength":false,"uniques_block_everyone":true,"stealth_for_each":false,"deadly_kills_defenders":false,"intimidate_bars_defenders":true,"only_participants_stand":true,"house_keywords":true,"stalwart_from_deck":true,"joust_only_alone":false,"melee_needs_two":true,"prized_plots_and_events":false,"neutral_penalty":false,"plots_in_chosen_order":false,"actions_after_takeover":false,"commander_takes_power":false,"mulligan":false,"allow_unimplemented":false},"pack":"starter-1","setup":["neutral","stark"]},"players":[{"name":"Host","bot":null},{"name":"Guest","bot":null}]}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',5,1.79817504520972156522e+09,'{"at":1798175045.2097216,"kind":"dealt"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',6,1.79817504527507233619e+09,'{"at":1798175045.2750723,"kind":"moved","seat":0,"move":"done","by":"person"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',7,1.79817504532128858568e+09,'{"at":1798175045.3212886,"kind":"moved","seat":1,"move":"done","by":"person"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',8,1.79817504537560105318e+09,'{"at":1798175045.375601,"kind":"moved","seat":0,"move":"plot moonless-night","by":"person"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',9,1.79817504543077611922e+09,'{"at":1798175045.4307761,"kind":"moved","seat":1,"move":"plot the-grey-plague","by":"person"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',10,1.79817504548097944257e+09,'{"at":1798175045.4809794,"kind":"moved","seat":0,"move":"seat 1","by":"person"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',11,1.79817504554543113708e+09,'{"at":1798175045.5454311,"kind":"moved","seat":1,"move":"done","by":"person"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',12,1.79817504559421873096e+09,'{"at":1798175045.5942187,"kind":"moved","seat":0,"move":"done","by":"person"}');
INSERT INTO "entries" VALUES('f4b14ca0e5413f6b',13,1.7981750456482310295e+09,'{"at":1798175045.648231,"kind":"moved","seat":1,"move":"done","by":"person"}');
CREATE TABLE feedback (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, seat)
);
INSERT INTO "feedback" VALUES('a357ad3589b84030',0,1.79817504316740059853e+09,'{"fun":4,"balanced":null,"would_replay":null,"broken":["Gold"],"change":"More Gold","at":1798175043.1674006,"table":"a357ad3589b84030","seat":0,"game":"call-of-the-cards","rules_version":1,"preset":"designer","options":{"quests_per_turn":null,"artifacts_per_turn":null,"discards_per_turn":null,"cycle_draws":false,"reshuffle":false,"underdog":true,"mulligan":false,"first_player":0},"pack":"standard-1","seats":2,"bots":0,"length":21,"length_unit":"turns","ending":"victory-points","won":true,"scores":[5,0]}');
CREATE TABLE leases (
	table_id VARCHAR(32) NOT NULL, 
	node VARCHAR(32) NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (table_id)
);
COMMIT;
