name-rangers_secure_eriador = Rangers Secure Eriador
card-rangers_secure_eriador =
    .goal = Eriador has no shadow troops or strongholds, and a friendly troop in every location.
    .reward = Move any friendly troops in Eriador to the Weather Hills or Tharbad, split as you like.
