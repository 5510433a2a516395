"""One game in the PettingZoo environment, choosing at random among what the mask allows."""

from fellowship.sim.aec import ACTIONS, LAYOUT, env

table = env(players=2, scenario="first_game")
table.reset(seed=7)
for number, agent in enumerate(table.possible_agents):
    table.action_space(agent).seed(number)

for agent in table.agent_iter():
    seen, reward, terminated, truncated, _ = table.last()
    if terminated or truncated:
        print(agent, "is rewarded with", reward)
        table.step(None)
    else:
        action = table.action_space(agent).sample(seen["action_mask"])
        print(agent, "at hope", seen["observation"][LAYOUT.index("hope")], "says", ACTIONS[action])
        table.step(action)
