from tests.games.thrones.published.tables import table


def test_viserys_targaryen_kotse_needs_less_power_for_each_attachment():
    viserys = "viserys-targaryen-kotse"
    assert table(f"{viserys}+bauble+bauble").me.power_to_win == 13
    assert table(viserys + "+bauble" * 12).me.power_to_win == 5
    assert table(f"{viserys}+bauble", "robert-baratheon-kotse").me.power_to_win == 15
